# A cache: bounded, and never saved. The answers are the same without it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hakem-redis
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: hakem-redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hakem-redis
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [redis-server, --save, "", --maxmemory, 128mb, --maxmemory-policy, allkeys-lfu]
          ports:
            - name: redis
              containerPort: 6379
          resources:
            requests:
              cpu: 50m
              memory: 192Mi
            limits:
              cpu: 500m
              memory: 192Mi
          livenessProbe:
            tcpSocket: {port: redis}
          readinessProbe:
            exec:
              command: [redis-cli, ping]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: hakem-redis
spec:
  selector:
    app.kubernetes.io/name: hakem-redis
  ports:
    - name: redis
      port: 6379
      targetPort: redis
---
# Whoever can write to this Redis can forge a list.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hakem-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: hakem-redis
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: hakem
      ports:
        - port: redis
