apiVersion: v1
kind: Service
metadata:
  name: hexbridge
spec:
  # Probes and Prometheus reach the management port at each pod, never through here.
  ports:
    - name: http
      port: 80
      targetPort: http
