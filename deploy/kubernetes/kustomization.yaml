# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - hakem.yaml
  - scaling.yaml
  - redis.yaml
images:
  # Where you pushed the image of deploy/Dockerfile.
  - name: hakem
    newName: hakem
    newTag: 0.1.0
