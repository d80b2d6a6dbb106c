apiVersion: 1
providers:
  - name: Derlem
    folder: Derlem
    type: file
    options:
      path: /etc/grafana/dashboards
