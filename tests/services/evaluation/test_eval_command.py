import pytest
from selectolax.lexbor import LexborHTMLParser

QUESTIONS = """question,answer,intent
How much is delivery?,Delivery costs 5 euros.,
Can I return a product?,can i return a product,
How long does delivery take?,Delivery costs 5 euros.,
count the sheep,,count_sheep
<script>xjqz</script> vvkp,Returns are free for 30 days.,
who won the world cup in 1998,,
"""


def test_eval_writes_a_report_and_fails_below_a_minimum(shop, tmp_path):
    (tmp_path / "questions.csv").write_text(QUESTIONS)
    result = shop.run_command("eval", "questions.csv", "--min-accuracy", "60", cwd=tmp_path)
    assert result.stdout.splitlines()[:3] == ["accuracy 66.7%", "precision 75.0%", "coverage 60.0%"]
    assert "precision is 75.0%, under 90" in shop.run_expecting_error(
        "eval", "questions.csv", "--min-precision", "90", cwd=tmp_path
    )

    report = LexborHTMLParser((tmp_path / "jawab-eval.html").read_text())
    errors, _, classes = (
        [[cell.text() for cell in row.css("td")] for row in table.css("tr")[1:]] for table in report.css("table")
    )
    assert [error[1] for error in errors] == ["How long does delivery take?", "<script>xjqz</script> vvkp"]
    assert ["How much is delivery?", "2", "100.0%", "50.0%", "66.7%"] in classes
    assert len(report.css(".matrix .wrong")) == 2
    assert report.css_first("polyline").attributes["points"]
    assert not report.css("script")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("question\nHow much?\n", "nothing is expected"),
        ("question,answer\nHow much?,Delivery costs 4 euros.\n", "row 2: no trained entry has this answer"),
        ("text,intent\ncount them,count_goats\n", 'row 2: "count_goats" is not a trained intent'),
    ],
)
def test_eval_rejects_unsatisfiable_expectations(shop, tmp_path, content, message):
    (tmp_path / "questions.csv").write_text(content)
    assert message in shop.run_expecting_error("eval", "questions.csv", cwd=tmp_path)
