"""A data folder of every released format opens whole."""

import datetime as dt
import json
import tarfile
from decimal import Decimal

import httpx
import pytest
import yaml
from snowflake.connector.errors import DatabaseError

from emulator.account import Account, AccountSettings
from emulator.database.storage import FORMAT_VERSION
from tests.cortex.trulens.application import Application
from tests.database.upgrade.sample import archive
from tests.processes import served
from tests.sql import Sql

VERSIONS = range(1, FORMAT_VERSION + 1)
IN_DEMO = {"database": "eval_db", "schema": "eval_schema"}
AGENT = "'eval_db', 'eval_schema', 'evaluated_agent', 'CORTEX AGENT'"


@pytest.fixture(scope="module", params=VERSIONS, ids="format {}".format)
def upgraded(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with tarfile.open(archive(request.param)) as sample:
        sample.extractall(folder, filter="data")
    with served("--data-dir", folder) as server:
        yield server


@pytest.fixture
def sql(upgraded):
    with upgraded.connect(**IN_DEMO) as connection:
        yield Sql(connection)


def job(sql, name, run):
    return sql(
        f"CALL EXECUTE_AI_EVALUATION('{name}', {{'run_name': '{run}'}}, '@metrics/agent_evaluation_config.yaml')"
    )


def test_values_of_every_type(sql):
    ((*plain, local, zoned, document),) = sql("SELECT * FROM typed")
    moment = dt.datetime(2026, 1, 2, 3, 4, 5)
    assert plain == [1, Decimal("12.50"), 0.25, "Zoë 東京", b"\0\xff", True, moment.date(), moment.time(), moment]
    assert (local, zoned.isoformat()) == (moment.replace(tzinfo=dt.UTC), "2026-01-02T03:04:05+05:30")
    assert json.loads(document) == {"a": [1, None]}


def test_routines_and_sequences(sql):
    assert sql("SELECT units_in_stock('B300'), tickets.NEXTVAL > 1") == [(6, True)]
    assert sql("CALL doubled(21)") == [(42,)]


@pytest.mark.parametrize("version", VERSIONS)
def test_runs_of_tasks(version, tmp_path):
    """TASK_HISTORY shows seven days, so the clock stands where it did when the sample was made."""
    with tarfile.open(archive(version)) as sample:
        sample.extractall(tmp_path, filter="data")
        made = dt.datetime.fromtimestamp(max(member.mtime for member in sample), dt.UTC)
    settings = AccountSettings(data_dir=tmp_path / "accounts" / "EMULATOR", clock=lambda: made)
    with Account(settings=settings) as account:
        session = account.session()
        session.execute("USE eval_db.eval_schema")
        history = session.execute("SELECT name, state FROM TABLE(INFORMATION_SCHEMA.TASK_HISTORY())")
        assert history.rows == [("NIGHTLY", "SUCCEEDED")]


def test_staged_files_and_their_loads(sql, tmp_path):
    sql(f"GET @metrics 'file://{tmp_path}'")
    assert (
        yaml.safe_load((tmp_path / "agent_evaluation_config.yaml").read_bytes())["metrics"][0] == "answer_correctness"
    )
    before = sql("SELECT COUNT(*) FROM orders")
    sql("COPY INTO orders FILE_FORMAT = (TYPE = CSV SKIP_HEADER = 1)")
    assert sql("SELECT COUNT(*) FROM orders") == before != [(0,)]


def test_users_and_grants(upgraded, sql):
    sql("CREATE TABLE later AS SELECT 1 AS n")
    sql("GRANT USAGE ON WAREHOUSE compute_wh TO ROLE visitor")  # the changelog's upgrade step
    with upgraded.connect(user="guest", password="sesame", warehouse="compute_wh", **IN_DEMO) as connection:
        guest = Sql(connection)
        assert guest("SELECT COUNT(*), MAX(n) FROM bikes, later") == [(3, 1)]
        with pytest.raises(DatabaseError, match="not authorized"):
            guest("SELECT * FROM orders")
    with pytest.raises(DatabaseError, match="password"):
        upgraded.connect(user="guest", password="wrong")


@pytest.mark.parametrize("run", ["ended", "begun", "new"])
def test_runs_and_all_that_they_use(sql, run):
    if run == "new":
        job(sql, "START", run)
    assert "COMPLETED" in (job(sql, "STATUS", run)[0][3] for _ in range(20))
    data = f"TABLE(SNOWFLAKE.LOCAL.GET_AI_EVALUATION_DATA({AGENT}, '{run}'))"
    scores = sql.column(f"SELECT * FROM {data} WHERE metric_name = 'answer_correctness'", "EVAL_AGG_SCORE")
    assert len(scores) == 9
    assert min(scores) > 0.5


def test_versions_of_an_agent(sql):
    assert {"VERSION$1", "VERSION$2"} <= set(sql.column("SHOW VERSIONS IN AGENT evaluated_agent"))


def test_a_run_of_an_external_agent(upgraded, tmp_path):
    with upgraded.connect(database="db", schema="public", paramstyle="qmark") as connection:
        guide = Application(connection, tmp_path)
        assert guide.outcomes("metrics") == [("COMPLETED", 1)]
        (row,) = guide.read("GET_AI_EVALUATION_DATA", guide.run)
    assert (row["OUTPUT"], row["EVAL_AGG_SCORE"]) == ("It costs 14 euros.", 1)


def test_threads(upgraded):
    with httpx.Client(
        base_url=upgraded.url, headers={"Authorization": "Bearer any"}, trust_env=False, timeout=60
    ) as http:
        (thread,) = http.get("/api/v2/cortex/threads").json()
        answer, _ = http.get(f"/api/v2/cortex/threads/{thread['thread_id']}").json()["messages"]
    assert "56,225" in answer["message_payload"]


def test_a_second_account(upgraded):
    with upgraded.connect(account="second", **IN_DEMO) as connection:
        assert Sql(connection)("SELECT sku FROM products") == [("H10",)]


def test_tables_have_a_history_from_the_upgrade_on(sql):
    before = sql("SELECT * FROM products ORDER BY ALL")
    sql("CREATE STREAM removed ON TABLE products; DELETE FROM products")
    past = sql(f"SELECT * FROM products BEFORE (STATEMENT => '{sql('SELECT LAST_QUERY_ID()')[0][0]}') ORDER BY ALL")
    deletions = sql("SELECT COUNT_IF(METADATA$ACTION = 'DELETE') FROM removed")
    sql("INSERT INTO products SELECT * EXCLUDE (METADATA$ACTION, METADATA$ISUPDATE, METADATA$ROW_ID) FROM removed")
    sql("DROP TABLE products; UNDROP TABLE products")
    assert past == before == sql("SELECT * FROM products ORDER BY ALL")
    assert deletions == [(len(before),)] != [(0,)]
