apiVersion: apps/v1
kind: Deployment
metadata:
  name: hakem
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: hakem
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hakem
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before stopping, and then the 60 seconds that requests under way are given.
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        runAsGroup: 65534
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hakem
      containers:
        - name: hakem
          image: hakem
          ports:
            - name: http
              containerPort: 8000
          env:
            # Longer than the 60 seconds for which most load balancers keep an idle connection.
            - name: GUNICORN_CMD_ARGS
              value: --keep-alive 75
            - name: HAKEM_WORKERS
              value: "2"
            - name: HAKEM_MAX_LARGE_RECORDS
              value: "1"
            - name: HAKEM_REDIS_URL
              value: redis://hakem-redis:6379/0
            - name: HAKEM_API_KEYS
              valueFrom:
                secretKeyRef:
                  name: hakem
                  key: api-keys
                  optional: true
          resources:
            requests:
              cpu: "1"
              memory: 512Mi
            limits:
              cpu: "2"
              memory: 2Gi
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            preStop:
              # The Service goes on sending requests for a moment after a pod is told to stop.
              exec:
                command: [sleep, "5"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        # For the workers' metrics and heartbeats.
        - name: tmp
          emptyDir:
            medium: Memory
            sizeLimit: 64Mi
---
apiVersion: v1
kind: Service
metadata:
  name: hakem
spec:
  selector:
    app.kubernetes.io/name: hakem
  ports:
    - name: http
      port: 80
      targetPort: http
