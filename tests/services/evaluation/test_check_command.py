def test_demo_has_no_content_issues(demo):
    assert demo.run_command("check").stdout == ""


def test_check_finds_contradictions_duplicates_and_underrepresented_intents(blank):
    refund = "We refund the whole price to your card within 30 days of the purchase"
    rows = [
        "question,answer",
        "How much is it?,Ten euros.",
        "how much is it,Twelve euros.",
        f"How do I get a refund?,{refund}.",
        f"How can I get a refund?,{refund} date.",
        "Is Plan S+ fast?,Very fast.",
        "Is Plan S fast?,Fairly.",
    ]
    blank.write_file("data/faq/a.csv", "\n".join(rows))
    blank.write_file("data/intents/a.csv", "text,intent\nstop,cancel\nStop!,pause\n")
    result = blank.run_command("check", check=False)
    assert result.returncode == 1
    assert [line.partition(". ")[0] for line in result.stdout.splitlines()] == [
        'error: "how much is it" has different answers: see data/faq/a.csv, row 2 and data/faq/a.csv, row 3.',
        'error: data/intents: "stop" is an example of cancel and of pause.',
        "advice: The entries at data/faq/a.csv, row 4 and data/faq/a.csv, row 5 are nearly the same",
        "advice: data/intents: cancel has 1 of the 10 or more examples it needs.",
        "advice: data/intents: pause has 1 of the 10 or more examples it needs.",
    ]
