from support import write


def test_wide_letters_and_accents_keep_the_terminal_s_columns_straight(cardgen):
    checks = ", ".join(f"{{rule: {rule}, count: all, is: 1}}" for rule in ("三国", "กิน", "sixsix"))
    lines = cardgen("check", write("x.yaml", f"cards: [A]\nchecks: [{checks}]")).stdout.splitlines()
    assert lines[:3] == ["ok    三国    1 card", "ok    กิน      1 card", "ok    sixsix  1 card"]
