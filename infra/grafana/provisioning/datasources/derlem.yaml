apiVersion: 1
datasources:
  - name: Derlem
    uid: derlem
    type: grafana-clickhouse-datasource
    isDefault: true
    jsonData:
      host: clickhouse
      port: 9000
      protocol: native
      defaultDatabase: derlem
      username: derlem_reader
    secureJsonData:
      password: $READER_PASSWORD
