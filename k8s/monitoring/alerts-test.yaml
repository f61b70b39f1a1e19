# promtool test rules k8s/monitoring/alerts-test.yaml
rule_files: [alerts.yaml]
tests:
  - name: a healthy service, of which one replica is down and a few searches are refused
    interval: 1m
    input_series:
      - {series: hexbridge_search_slots, values: 4x30}
      - {series: 'hexbridge_search_slots{instance="b"}', values: 4x3 stale}
      - {series: 'http_server_requests_seconds_bucket{instance="another service", uri="/evaluate", status="200", le="0.1"}', values: 0x30}
      - {series: 'http_server_requests_seconds_bucket{instance="another service", uri="/evaluate", status="200", le="+Inf"}', values: 0+9x30}
      - {series: 'hexbridge_errors_total{instance="a", status="400"}', values: 0+9x30}
      - {series: 'hexbridge_errors_total{instance="a", status="500"}', values: 0x30}
      - {series: 'hexbridge_search_refusals_total{reason="busy"}', values: 0+4x30}
      - {series: 'hexbridge_search_refusals_total{reason="shutdown"}', values: 0+50x30}
      - {series: hexbridge_search_time_seconds_count, values: 0+100x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="0.05"}', values: 0+995x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="0.1"}', values: 0+1000x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="+Inf"}', values: 0+1000x30}
      - {series: hexbridge_network_loaded, values: 1x30}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 30m, exp_samples: []}

  - name: everything wrong with a replica that answers
    interval: 1m
    input_series:
      - {series: hexbridge_search_slots, values: 4x30}
      - {series: 'hexbridge_errors_total{status="500"}', values: 0x24 1x5}
      - {series: 'hexbridge_search_refusals_total{reason="busy"}', values: 0+6x30}
      - {series: hexbridge_search_time_seconds_count, values: 0+100x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="0.05"}', values: 0+980x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="0.1"}', values: 0+1000x30}
      - {series: 'http_server_requests_seconds_bucket{uri="/evaluate", status="200", le="+Inf"}', values: 0+1000x30}
      - {series: hexbridge_network_loaded, values: 0x30}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 1m, exp_samples: []}
      - expr: count by (alertname, severity) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - {labels: '{alertname="HexbridgeFaults", severity="warning"}', value: 1}
          - {labels: '{alertname="HexbridgeOverloaded", severity="warning"}', value: 1}
          - {labels: '{alertname="HexbridgeCheapCallsSlow", severity="warning"}', value: 1}
          - {labels: '{alertname="HexbridgeMasterUnavailable", severity="critical"}', value: 1}

  - name: the last replica stops answering
    interval: 1m
    input_series:
      - {series: 'hexbridge_search_slots{job="kubernetes-pods"}', values: 4x2 stale}
      - {series: 'up{job="kubernetes-pods", instance="another service"}', values: 1x9}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 4m, exp_samples: []}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples:
          - {labels: '{alertname="HexbridgeDown"}', value: 1}
