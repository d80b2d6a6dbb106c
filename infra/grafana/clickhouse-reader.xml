<!-- Grafana's ClickHouse user: it reads Derlem's database and nothing else. For users.d/ on the server. -->
<clickhouse>
  <profiles>
    <derlem_reader>
      <readonly>1</readonly>
      <max_execution_time>30</max_execution_time>
      <max_memory_usage>2000000000</max_memory_usage>
      <constraints>
        <!-- The data source's driver sets this on every query. -->
        <max_execution_time>
          <max>120</max>
          <changeable_in_readonly/>
        </max_execution_time>
      </constraints>
    </derlem_reader>
  </profiles>
  <users>
    <derlem_reader>
      <password from_env="READER_PASSWORD"/>
      <profile>derlem_reader</profile>
      <networks>
        <ip>::/0</ip>
      </networks>
      <grants>
        <query>GRANT SELECT ON derlem.*</query>
      </grants>
    </derlem_reader>
  </users>
</clickhouse>
