# Needs a secret named `deskhand` and a volume of tenant folders: see docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - migration.yaml
  - deployment.yaml
  - service.yaml
  - scaling.yaml
  - tenants.yaml
images:
  - name: deskhand
    newName: registry.example/deskhand
    newTag: 0.2.0
