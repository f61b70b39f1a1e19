apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hexbridge
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: hexbridge
