import json

import pytest
import yaml
from snowflake.connector import DictCursor

from emulator.account import Account, AccountSettings
from sql_dialect.errors import SqlError

MODEL = """\
name: small
tables:
  - name: orders
    base_table: {database: db, schema: public, table: orders}
    primary_key: {columns: [id]}
    metrics:
      - {name: n, expr: COUNT(*)}
"""
FROM_YAML = "CALL SYSTEM$CREATE_SEMANTIC_VIEW_FROM_YAML('db.public', ?, ?)"


def described(session, name="sales"):
    return {row[:4]: row[4] for row in session.execute(f"DESCRIBE SEMANTIC VIEW {name}").rows}


def test_show_and_describe(cursor):
    [shown] = cursor.connection.cursor(DictCursor).execute("SHOW SEMANTIC VIEWS IN SCHEMA db.public").fetchall()
    assert (shown["name"], shown["comment"], shown["owner"]) == ("SALES", "Bike parts", "ACCOUNTADMIN")
    assert set(cursor.execute("DESC SEMANTIC VIEW sales").fetchall()) >= {
        (None, None, None, "COMMENT", "Bike parts"),
        ("TABLE", "C", None, "BASE_TABLE_DATABASE_NAME", "DB"),
        ("TABLE", "C", None, "SYNONYMS", '["buyers"]'),
        ("RELATIONSHIP", "BUYER", "O", "FOREIGN_KEY", '["CUSTOMER_ID"]'),
        ("DIMENSION", "CUSTOMER", "C", "DATA_TYPE", "VARCHAR(40)"),
        ("DIMENSION", "COMMENT", "C", "EXPRESSION", "comment"),
        ("DIMENSION", "COMMENT", "C", "COMMENT", "A note"),
        ("FACT", "AMOUNT", "LINES", "ACCESS_MODIFIER", "PRIVATE"),
        ("METRIC", "N", "O", "DATA_TYPE", "NUMBER(18,0)"),
        ("DERIVED_METRIC", "BASKET", None, "EXPRESSION", "lines.revenue / o.n"),
        ("CUSTOM_INSTRUCTIONS", None, None, "AI_SQL_GENERATION", "Round money to cents."),
        ("AI_VERIFIED_QUERY", "BEST", None, "VERIFIED_AT", "1790000000"),
    }


def test_show_members(shop, reader):
    def names(session, statement):
        return [row["name"] for row in session.execute(f"SHOW SEMANTIC {statement}").dicts()]

    assert names(shop, "METRICS LIKE '%n%' IN sales") == ["REVENUE", "N", "RUNNING_N", "SHIPPING"]
    assert names(shop, "DIMENSIONS IN DATABASE db STARTS WITH 'C'") == ["COMMENT", "CUSTOMER"]
    assert names(shop, "FACTS") == ["AMOUNT", "FEE", "LINE_COUNT"]
    assert names(reader, "FACTS") == ["FEE", "LINE_COUNT"]
    assert names(shop, "DIMENSIONS IN sales FOR METRIC buyers") == ["COMMENT", "CUSTOMER", "TOWN"]
    rows = shop.execute("SHOW SEMANTIC DIMENSIONS IN sales FOR METRIC o.running_n").dicts()
    assert [row["name"] for row in rows if row["required"]] == ["YEAR"]


def test_yaml_goes_there_and_back(shop):
    before = described(shop)
    [(text,)] = shop.execute("SELECT SYSTEM$READ_YAML_FROM_SEMANTIC_VIEW('db.public.sales')").rows
    assert yaml.safe_load(text)["tables"][0]["base_table"] == {
        "database": "DB",
        "schema": "PUBLIC",
        "table": "CUSTOMERS",
    }
    shop.execute("DROP SEMANTIC VIEW sales")
    assert shop.execute(FROM_YAML, [text, False]).rows == [("Semantic view was successfully created.",)]
    assert described(shop) == before


def test_yaml_is_verified_without_creating_and_replaces_with_its_grants(shop, reader):
    model = "\ufeff" + MODEL.replace("small", "sales").replace("\n", "\r\n")
    assert "No object has been created" in shop.execute(FROM_YAML, [model, True]).rows[0][0]
    assert len(reader.execute("SHOW SEMANTIC METRICS").rows) == 6
    shop.execute(FROM_YAML, [model, False])
    assert [row["name"] for row in reader.execute("SHOW SEMANTIC METRICS").dicts()] == ["N"]


def test_bad_yaml(shop):
    cases = [
        (MODEL.replace("tables:", "tables"), 392400, "line 2"),
        (MODEL.replace("metrics", "metrix"), 392400, r"line 6, tables\[0\].metrix: unknown key"),
        (MODEL.replace("name: small", "name: a b"), 392400, "not an identifier"),
        ("", 392400, "expected a mapping"),
        (MODEL.replace("table: orders", "table: gone"), 2003, "Table 'DB.PUBLIC.GONE' does not exist"),
        (MODEL.replace("[id]", "[gone]"), 904, "invalid identifier 'GONE'"),
        (MODEL.replace("COUNT(*)", "SUM(gone)"), 904, "In the metric ORDERS.N"),
        (MODEL.replace("COUNT(*)", "'1; DROP TABLE orders'"), 1003, "syntax error"),
    ]
    for text, errno, expected in cases:
        with pytest.raises(SqlError, match=expected) as raised:
            shop.execute(FROM_YAML, [text, False])
        assert raised.value.errno == errno


def test_bad_ddl_leaves_the_view_as_it_was(shop):
    before = described(shop)
    cases = {
        "TABLES (orders)": "at least one dimension or metric",
        "TABLES (orders) METRICS (orders.n AS COUNT(*)) FACTS (orders.f AS id)": "clauses come in this order",
        "TABLES (orders) DIMENSIONS (o.d AS id)": "The logical tables are ORDERS",
        "TABLES (orders) DIMENSIONS (orders.id AS order_number)": "invalid identifier 'ORDERS.ORDER_NUMBER'",
        "TABLES (orders) DIMENSIONS (orders.d AS id, orders.d AS placed)": "Duplicate expression name",
        "TABLES (orders) DIMENSIONS (orders.a AS b, orders.b AS a)": "Circular reference",
        "TABLES (orders) METRICS (orders.m AS shipping)": "must use an aggregate",
        "TABLES (orders, lines) DIMENSIONS (orders.d AS id, lines.e AS orders.d)": "Define a relationship",
        "TABLES (orders, lines) RELATIONSHIPS (lines (order_id) REFERENCES orders)": "do not match the key",
        "TABLES (orders) DIMENSIONS (orders.d AS id) WITH EXTENSION (CA = '[1]')": "Invalid JSON in the extension",
    }
    for definition, expected in cases.items():
        with pytest.raises(SqlError, match=expected):
            shop.execute(f"CREATE OR REPLACE SEMANTIC VIEW sales {definition}")
    assert described(shop) == before


def test_the_extension_adds_what_only_the_analyst_uses(account, shop):
    extension = {
        "tables": [{"name": "orders", "filters": [{"name": "dear", "expr": "shipping > 6"}]}, {"name": "gone"}],
        "verified_queries": [{"name": "q", "question": "Any?", "sql": "SELECT 1"}],
    }
    shop.execute(
        "CREATE SEMANTIC VIEW v TABLES (orders) METRICS (orders.n AS COUNT(*)) WITH EXTENSION (CA = ?)",
        [json.dumps(extension)],
    )
    model = account.features.semantic_views.from_view(shop, "v")
    assert [query.question for query in model.verified_queries] == ["Any?"]
    assert shop.execute(account.features.semantic_views.interpret(shop, model, "How many dear orders?").sql).rows == [
        (1,)
    ]
    assert json.loads(described(shop, "v")["EXTENSION", "CA", None, "VALUE"]) == extension


def test_a_filter_may_name_a_column_of_a_related_table(account, shop):
    filters = [{"name": "nordic", "expr": "customers.city = 'Oslo'"}]
    shop.execute(
        """CREATE SEMANTIC VIEW v TABLES (orders, customers PRIMARY KEY (id))
        RELATIONSHIPS (orders (customer_id) REFERENCES customers) METRICS (orders.n AS COUNT(*))
        WITH EXTENSION (CA = ?)""",
        [json.dumps({"tables": [{"name": "orders", "filters": filters}]})],
    )
    views = account.features.semantic_views
    assert shop.execute(views.interpret(shop, views.from_view(shop, "v"), "How many nordic orders?").sql).rows == [(2,)]


def test_a_table_can_be_a_query_and_names_can_be_quoted(shop):
    shop.execute("""CREATE SEMANTIC VIEW "My View" TABLES ("big ones" AS (SELECT * FROM orders WHERE shipping > 6))
        METRICS ("big ones"."How many" AS COUNT(*))""")
    shop.execute("CREATE SCHEMA elsewhere")
    result = shop.execute('SELECT * FROM SEMANTIC_VIEW(public."My View" METRICS "How many")')
    assert result.dicts() == [{"How many": 1}]


def test_rename_and_comment(shop):
    shop.execute("ALTER SEMANTIC VIEW sales RENAME TO takings")
    shop.execute("ALTER SEMANTIC VIEW takings SET COMMENT = 'New'")
    [(text,)] = shop.execute("SELECT SYSTEM$READ_YAML_FROM_SEMANTIC_VIEW('takings')").rows
    assert text.startswith("name: TAKINGS\ndescription: New\n")


def test_creating_needs_the_privilege_and_select_on_the_tables(shop, reader):
    create = "CREATE SEMANTIC VIEW v TABLES (orders) METRICS (orders.n AS COUNT(*))"
    with pytest.raises(SqlError, match="Insufficient privileges"):
        reader.execute(create)
    shop.execute("GRANT CREATE SEMANTIC VIEW ON SCHEMA public TO ROLE reader")
    with pytest.raises(SqlError, match=r"GRANT SELECT ON TABLE DB\.PUBLIC\.ORDERS"):
        reader.execute(create)
    shop.execute("GRANT SELECT ON TABLE orders TO ROLE reader")
    assert reader.execute(create).rows == [("Semantic View V successfully created.",)]


def test_views_and_services_survive_a_restart(tmp_path, shop_statements):
    service = (
        "CREATE CORTEX SEARCH SERVICE s ON name WAREHOUSE = compute_wh TARGET_LAG = '1 day' AS SELECT * FROM customers"
    )
    with Account(settings=AccountSettings(tmp_path)) as account:
        session = account.session()
        for statement in ["CREATE DATABASE db", *shop_statements, service]:
            session.execute(statement)
    with Account(settings=AccountSettings(tmp_path)) as account:
        session = account.session()
        assert session.execute("SELECT * FROM SEMANTIC_VIEW(db.public.sales METRICS revenue)").rows == [(130,)]
        assert account.features.search.query(session, "db.public.s", {"query": "cyd"})["results"][0]["NAME"] == "Cyd"


@pytest.mark.parametrize("foreign", ["IF(id > 1, 1, 0)", "id & 1", "id DIV 2", "SAFE_DIVIDE(id, 2)", "id ^ 2"])
def test_other_dialects_are_refused(shop, foreign):
    with pytest.raises(SqlError, match=r"syntax error|Unknown function"):
        shop.execute(f"CREATE SEMANTIC VIEW odd TABLES (orders) METRICS (orders.n AS SUM({foreign}))")


def test_ddl_keeps_a_verified_query_that_does_not_onboard(shop):
    query = "question 'How many?' verified_at 1 verified_by 'ann' onboarding_question false sql 'select 1'"
    shop.execute(
        f"CREATE SEMANTIC VIEW few TABLES (orders) METRICS (orders.n AS COUNT(*)) AI_VERIFIED_QUERIES (q AS ({query}))"
    )
    assert query in shop.execute("SELECT GET_DDL('SEMANTIC_VIEW', 'few')").rows[0][0]
