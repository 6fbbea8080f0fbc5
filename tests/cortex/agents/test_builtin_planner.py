"""The built-in planner follows an agent's specification. benchmarks/agents.py measures it on whole agents."""

import json
import re
from datetime import date
from itertools import permutations

import pytest
import yaml

from benchmarks import agents as benchmark
from emulator.inference.english import questions
from tests.cortex.agents.shop import BOT, SPEC, events_of, request

REPORTER = {
    "type": "generic",
    "name": "generate_store_report",
    "description": "Generates a report on the performance of a store",
    "input_schema": {"type": "object", "properties": {"store": {"type": "string"}}, "required": ["store"]},
}


@pytest.fixture
def instruct(bot, sql):
    def instruct(*tools, **instructions):
        spec = yaml.safe_load(SPEC)
        spec["instructions"] |= instructions
        spec["tools"] += [{"tool_spec": tool} for tool in tools]
        spec["tool_resources"] |= {tool["name"]: {"type": "procedure", "identifier": "report"} for tool in tools}
        sql(f"CREATE OR REPLACE AGENT bot FROM SPECIFICATION $${json.dumps(spec)}$$")

    return instruct


def test_an_answer_admits_what_it_left_out(ask):
    assert ask("What is the revenue and the margin by store?").text == (
        "Revenue by store: Leeds: 350; York: 40. I left out part of the question. "
        'The model has nothing for "margin". Its author could add a metric or a synonym, or a verified query.'
    )


def test_instructions_give_what_a_query_left_out_to_a_search(ask, instruct, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Visit', 'Shoppers in York praised the staff.')")
    question = "What are the revenue and the sentiment in York?"
    instruct(orchestration="Never use help for sentiment.")
    assert ask(question).tools == ["sales", "system_execute_sql"]
    instruct(orchestration="Use sales for figures, and help for sentiment.")
    reply = ask(question)
    assert reply.tools == ["sales", "system_execute_sql", "help"]
    assert reply.text.startswith(
        "The revenue for store York is 40. Shoppers in York praised the staff. (Source: Visit)"
    )


def test_a_topic_that_the_instructions_exclude_is_declined(ask, instruct):
    question = "What is the warranty on frames?"
    instruct(response="Never invent figures. Do not discuss warranties or lawsuits.")
    assert (ask(question).tools, ask("What is the revenue?").tools) == ([], ["sales", "system_execute_sql"])
    assert ask(question).text.startswith('I cannot answer that: "warranties" is outside my scope. I can help with:')


def test_a_report_is_written_only_on_request(ask, instruct, sql):
    sql("""
        CREATE TABLE reports (store VARCHAR);
        CREATE PROCEDURE report(store VARCHAR) RETURNS VARCHAR AS $$
        BEGIN INSERT INTO reports VALUES (:store); RETURN 'The report on ' || store || ' is ready'; END $$""")
    instruct(REPORTER)
    assert "350" in ask("What was the performance of the Leeds store?").text
    for question in ("Did you generate a report for Leeds?", "Don't generate a report for Leeds", "Generate revenue"):
        ask(question)
    assert sql("SELECT * FROM reports") == []
    assert "report on York is ready." in ask("I need a report for the store with the lowest revenue").text
    assert sql("SELECT * FROM reports") == [("York",)]


def test_a_procedure_does_not_run_on_a_guess(ask, instruct, sql):
    sql("CREATE PROCEDURE report(store VARCHAR) RETURNS VARCHAR AS 'BEGIN RETURN store; END'")
    instruct(REPORTER)
    order = "Find the {}store with the lowest revenue and generate a report for it"
    assert ask(order.format("")).tools[-1] == "generate_store_report"
    assert "generate_store_report" not in ask(order.format("franchised ")).tools


def test_a_described_thing_is_looked_up_before_it_is_searched_for(ask, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Visit', 'Shoppers in Leeds praised the staff.')")
    for question in ("What do people say about our best store?", "Which store is best? What is said about it?"):
        reply = ask(question)
        assert reply.tools == ["sales", "system_execute_sql", "help"]
        assert "is Leeds, at 350." in reply.text
        assert "Shoppers in Leeds praised the staff. (Source: Visit)" in reply.text


def test_each_of_several_questions_is_answered(ask):
    reply = ask(
        "What is the revenue? How long is the warranty? How many units of B7 are in stock? Which store is best?"
    )
    assert all(fact in reply.text for fact in ("390", "5 years", "12 units", "Leeds"))


def test_that_year_is_the_one_of_the_question_before(ask):
    reply = ask("What was the revenue in 2025? Which store had the highest revenue that year?")
    assert "in 2025 is Leeds, at 250." in reply.text


def test_that_month_is_not_the_year_of_the_question_before():
    previous, question = "Which month was best in 2024?", "How many were sold that month?"
    assert questions.completed(question, previous, date(2025, 7, 1)) == question


def test_that_month_is_the_one_that_was_found(ask):
    reply = ask("Which month had the highest revenue? What was the revenue by store in that month?")
    month = re.search(r"revenue is (\w+ \d+)", reply.text)[1]
    assert f"Revenue by store in {month}:" in reply.text


def test_no_tool_takes_two_separate_questions_for_one(ask):
    facts = {
        "How long is the warranty?": "5 years",
        "How many units of B7 are in stock?": "12 units",
        "Which store is best?": "Leeds",
    }
    for pair in permutations(facts, 2):
        answer = ask(" ".join(pair)).text
        assert [question for question in pair if facts[question] not in answer] == []


def test_a_figure_is_set_against_its_target(ask, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Plan', 'The revenue target is 500.')")
    assert (
        ask("Is our revenue above the target?").text == "The revenue is 390. The revenue target is 500. (Source: Plan)"
    )


def test_a_limit_in_a_passage_bounds_a_query(ask, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Plan', 'The revenue target for a store is 300.')")
    for question in (
        "Which stores missed the revenue target?",
        "What is the revenue target? Which stores are below it?",
    ):
        reply = ask(question)
        assert reply.tools == ["help", "sales", "system_execute_sql"]
        assert [row[0] for row in reply.results[-1]["result_set"]["data"]] == ["York"]


def test_a_procedure_takes_its_own_order_and_no_other(ask, instruct, sql):
    sql("CREATE PROCEDURE report(store VARCHAR, month VARCHAR) RETURNS VARCHAR AS 'BEGIN RETURN month; END'")
    inputs = {"store": {"type": "string"}, "month": {"type": "string", "description": "As YYYY-MM"}}
    schema = {"type": "object", "properties": inputs, "required": list(inputs)}
    instruct({"type": "generic", "name": "freeze_store", "description": "Freezes a store", "input_schema": schema})
    assert ask("Freeze York for April 2025").items_of("tool_use")[-1]["input"] == {"store": "York", "month": "2025-04"}
    for question in (
        "top 5 stores this year",
        "freeze history for York in April 2025",
        "Close the York store for April 2025",
        "Should we warn York and freeze the store for April 2025?",
    ):
        assert "freeze_store" not in ask(question).tools


@pytest.mark.parametrize(
    ("name", "description", "order"),
    [
        ("reboot_till", "Remotely restarts the till of a store", "Reboot York"),
        ("grant_float", "Gives a store some cash", "Grant York its float"),
        ("check_in_store", "Checks a store in", "Check in York"),
        ("rate_store", "Rates a store and saves the rating", "Rate York"),
        ("freeze_store", "Freezes a store", "York needs freezing"),
    ],
)
def test_a_procedure_that_writes_waits_for_an_order_whatever_its_name(ask, instruct, sql, name, description, order):
    sql("""
        CREATE TABLE changes (store VARCHAR);
        CREATE PROCEDURE report(store VARCHAR) RETURNS VARCHAR AS $$
        BEGIN INSERT INTO changes VALUES (:store); RETURN 'Done'; END $$""")
    instruct(REPORTER | {"name": name, "description": description})
    for question in (
        "Where is the York store?",
        "How is York rated?",
        "Check York revenue",
        "York no longer needs freezing",
        "Tell me whether York needs freezing",
    ):
        assert name not in ask(question).tools
    ask(order)
    assert sql("SELECT * FROM changes") == [("York",)]


def test_a_message_holds_the_answer_and_not_the_request(ask, instruct, sql):
    sql("CREATE PROCEDURE report(email VARCHAR, body VARCHAR) RETURNS VARCHAR AS 'BEGIN RETURN body; END'")
    inputs = {"email": {"type": "string"}, "body": {"type": "string"}}
    schema = {"type": "object", "properties": inputs, "required": list(inputs)}
    instruct({"type": "generic", "name": "send_email", "description": "Sends an email", "input_schema": schema})
    use = ask("Email the revenue of York to ana@example.com").items_of("tool_use")[-1]
    assert use["input"] == {"email": "ana@example.com", "body": "The revenue for store York is 40."}


def test_an_order_may_use_the_tools_own_verb_and_a_name_as_it_is_typed(ask, instruct, sql):
    sql("CREATE PROCEDURE report(store VARCHAR) RETURNS VARCHAR AS 'BEGIN RETURN store; END'")
    instruct(REPORTER | {"name": "spotlight_store", "description": "Puts a store on the front page"})
    for order in (
        "spotlight the leeds store",
        "Put Leeds on the front page",
        "Find the store with the highest revenue and spotlight it",
    ):
        assert ask(order).items_of("tool_use")[-1]["input"] == {"store": "Leeds"}
    for question in (
        "Can a store be on the front page?",
        "Front page revenue by building",
        "Is Leeds in the spotlight?",
    ):
        assert "spotlight_store" not in ask(question).tools


def test_a_passage_that_lacks_the_thing_asked_for_is_not_given_as_the_answer(ask, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Cash', 'Large cash deposits are reported within 15 days.')")
    assert ask("What is the deadline for reporting cash deposits?").text.startswith("Large cash deposits")
    assert ask("What is the penalty for reporting cash deposits?").text.startswith(
        'I could not find "penalty" in help. The nearest passage says: Large cash deposits'
    )


def test_a_rare_word_chooses_among_passages(ask, sql):
    sql("""INSERT INTO articles VALUES ('a3', 'Bags', 'Shoppers may bring one bag into the store.'),
        ('a4', 'Animals', 'A cat is welcome in the store.')""")
    assert ask("Can I bring a cat into the store?").text.startswith("A cat is welcome")


def test_a_rule_without_the_figure_to_hold_against_it_says_so(ask, sql):
    sql("INSERT INTO articles VALUES ('a3', 'Plan', 'The footfall target is 500.')")
    text = ask("Is our footfall above the target?").text
    assert "The footfall target is 500." in text and re.search("I cannot answer|I could not compare", text)


def test_a_request_for_a_plot_gives_a_chart(bot, ask, http):
    events = events_of(http.post(f"{BOT}:run", json=request("Plot the revenue by store")))
    [chart] = [json.loads(data["chart_spec"]) for name, data in events if name == "response.chart"]
    assert (chart["mark"], chart["encoding"]["y"]["field"]) == ("bar", "REVENUE")
    assert chart["data"]["values"] == [{"STORE": "Leeds", "REVENUE": 350}, {"STORE": "York", "REVENUE": 40}]
    assert json.loads(ask("Show revenue by month as a chart").items_of("chart")[0]["chart_spec"])["mark"] == "line"
    assert not ask("What is the revenue by store?").items_of("chart")


def test_a_benchmark_agent_answers_nearly_all_its_questions():
    with benchmark.agent("campaigns") as (session, questions):
        misses = [each.ask for each in questions if not benchmark.ask(session, each).is_right]
    assert len(misses) <= 3, misses


def test_the_benchmark_tells_a_confident_miss_from_an_admitted_one():
    question = benchmark.Question("plain", "?", ["sales"], [("Leeds", 350)])
    right, wrong, admitted = (
        benchmark.Outcome(question, answer, ["sales"], [[["Leeds", "350"]]])
        for answer in ("Leeds, at 350.", "York, at 40.", "I cannot answer that.")
    )
    assert [(each.is_right, each.is_confidently_wrong) for each in (right, wrong, admitted)] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_currency_sign_fills_the_argument_for_it(ask, instruct, sql):
    sql("CREATE PROCEDURE report(amount FLOAT, currency VARCHAR) RETURNS VARCHAR AS 'BEGIN RETURN currency; END'")
    inputs = {"amount": {"type": "number"}, "currency": {"type": "string"}}
    schema = {"type": "object", "properties": inputs, "required": list(inputs)}
    instruct({"type": "generic", "name": "convert_to_yen", "description": "Converts to yen", "input_schema": schema})
    assert ask("Convert €250 to yen").items_of("tool_use")[-1]["input"] == {"amount": 250, "currency": "EUR"}


def add_analysts(sql, view, descriptions):
    spec = yaml.safe_load(SPEC)
    for name, description in descriptions.items():
        tool = {"type": "cortex_analyst_text_to_sql", "name": name, "description": description}
        spec["tools"].append({"tool_spec": tool})
        spec["tool_resources"][name] = spec["tool_resources"]["sales"] | {"semantic_view": view}
    sql(f"CREATE OR REPLACE AGENT bot FROM SPECIFICATION $${json.dumps(spec)}$$")


def test_two_questions_for_one_model_get_a_query_each(ask):
    reply = ask("Which store has the lowest revenue? What is the revenue by year?")
    assert reply.tools.count("sales") == 2
    assert all(fact in reply.text for fact in ("York", "2024: 100", "2025: 290"))


@pytest.mark.parametrize("channel", ["wholesale", "export"])
def test_its_name_tells_a_tool_from_its_twin(ask, sql, channel):
    sql("""
        CREATE TABLE deals AS SELECT * FROM VALUES (5), (7) AS v (margin);
        CREATE SEMANTIC VIEW deals_view TABLES (deals) METRICS (deals.total_margin AS SUM(margin))""")
    add_analysts(sql, "db.public.deals_view", {"query_wholesale_data": "", "query_export_data": ""})
    assert ask(f"What is the total margin in {channel}?").tools[0] == f"query_{channel}_data"


def test_a_later_part_admits_that_it_got_only_some_of_the_names(ask, sql):
    sql("""
        INSERT INTO orders SELECT 10 + seq4(), '2025-03-01', 'Outlet ' || CHR(65 + seq4()), 500 + seq4()
        FROM TABLE(GENERATOR(ROWCOUNT => 12))""")
    question = "What are the top {} stores by revenue? What is the revenue by year for them?"
    admission = "I left out all but the first 10 of them."
    assert [admission in ask(question.format(count)).text for count in (10, 12)] == [False, True]


def test_one_question_is_put_to_two_models(ask, sql):
    sql("""
        CREATE TABLE staff AS SELECT * FROM VALUES ('Leeds', 70), ('York', 20), ('York', 9) AS v (store, wage);
        CREATE SEMANTIC VIEW staff_view
          TABLES (staff) DIMENSIONS (staff.store AS store) METRICS (staff.payroll AS SUM(wage))""")
    add_analysts(sql, "db.public.staff_view", {"pay": "Payroll"})
    reply = ask("What are the revenue and the payroll in York?")
    assert [result["result_set"]["data"] for result in reply.results if "result_set" in result] == [
        [["40.00"]],
        [["29"]],
    ]
