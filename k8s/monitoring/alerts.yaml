# The scrape job may have any name, and other services in it. Every replica that answers has
# hexbridge_search_slots, so that picks ours out of the metrics that all Java services share.
groups:
  - name: hexbridge
    rules:
      - alert: HexbridgeDown
        expr: absent(hexbridge_search_slots)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica answers Prometheus.
      - alert: HexbridgeFaults
        expr: sum by (instance) (increase(hexbridge_errors_total{status="500"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A request failed through the service's own fault. Its log has the cause.
      - alert: HexbridgeOverloaded
        expr: >-
          sum(rate(hexbridge_search_refusals_total{reason="busy"}[5m]))
          / (sum(rate(hexbridge_search_refusals_total{reason="busy"}[5m]))
          + sum(rate(hexbridge_search_time_seconds_count[5m]))) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 5% of searches are refused. Add replicas.
      - alert: HexbridgeCheapCallsSlow
        expr: >-
          histogram_quantile(0.99, sum by (instance, le)
          (rate(http_server_requests_seconds_bucket{uri="/evaluate", status="200"}[5m])
          and on (job, instance) hexbridge_search_slots)) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: /evaluate takes over 50 ms at p99. The replica has less CPU than it counts on.
      - alert: HexbridgeMasterUnavailable
        expr: hexbridge_network_loaded < 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The network did not load, so master, /analyze and /review fail. See the log.
