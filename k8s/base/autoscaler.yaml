apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hexbridge
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: hexbridge
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # Searches come in bursts, and share cores well before the average is high.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
