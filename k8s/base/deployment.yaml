apiVersion: apps/v1
kind: Deployment
metadata:
  name: hexbridge
spec:
  # The autoscaler owns the number of replicas.
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # The Service's own HEXBRIDGE_* variables would be taken for settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hexbridge
      containers:
        - name: hexbridge
          image: hexbridge
          env:
            - name: HEXBRIDGE_MANAGEMENT_PORT
              value: "9000"
          ports:
            - name: http
              containerPort: 8080
            - name: management
              containerPort: 9000
          # Java counts the limits: they set the cores that searches use, and the heap.
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
            limits:
              cpu: "2"
              memory: 1Gi
          startupProbe:
            httpGet:
              path: /q/health/ready
              port: management
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /q/health/ready
              port: management
            periodSeconds: 2
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: management
            timeoutSeconds: 3
          lifecycle:
            # Searches are refused from SIGTERM on, so traffic has to leave the pod first.
            preStop:
              sleep:
                seconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 128Mi
