"""A small deck in every shape that the editor writes to. The first file of each is the one to open."""

CHECKED = """
checks:
  - {rule: No giants, count: "power=99", is: 0}
  - {rule: Some cards, count: all, at_least: 0}
"""
TRANSLATED = "languages: [en, de]\ncards: [{title: Gull, note: Flies.}, {title: Crab, power: 2}, Eel]\n"

SHAPES = {
    "plain": {
        "deck.yaml": """
            cards:
              - title: Gull   # the first
                power: 1
                note: Flies high.
              - {title: Crab, power: 2, type: fish}
              - Eel
            """
    },
    "types": {
        "deck.yaml": """
            rulebook: rules.md
            types:
              bird:
                fields: {eats: {type: list, of: fish}}
                defaults: {power: 1}
                cards:
                  - {title: Gull, note: Flies high., eats: [Crab, eel]}  # greedy
                  - title: Tern
                    power: 3
                    eats: [Eel]
              fish:
                cards: fish.yaml
            """,
        "fish.yaml": "- {title: Crab, power: 2}\n- {title: Eel, note: Slips away.}\n- Ray\n",
        "rules.md": '# Shore\n\n{{ count("all") }} cards.\n',
    },
    "series and anchors": {
        "deck.yaml": """
            _cheap: &cheap {power: 1}
            cards:
              - {title: Gull, <<: *cheap, note: Flies high.}
              - {title: Tern, <<: *cheap}
              - {title: Wave, for: {rank: 1..3}, note: Rolls in.}
              - {title: Crab, power: 2}
            """
    },
    "bare csv": {"cards.csv": "Name,Power,Note,Qty\r\nGull,1,Flies high.,2\r\nCrab,2,,1\r\nEel,,Slips away.,1\r\n"},
    "bare tsv": {"cards.tsv": "Beast\tPower\tNote\nGull\t1\tFlies high.\nCrab\t2\tPinches.\nEel\t3\tSlips away.\n"},
    "csv with choices": {
        "deck.yaml": "cards: {file: cards.csv, drop: D, comments: '//', columns: {title: B}}" + CHECKED,
        "cards.csv": """
            Power;Beast;Note;Secret;Type
            1;Gull;Flies.;x;bird
            // a note
            2;Crab;Pinches.;y;fish
            3;Eel;;z;fish
            """,
    },
    "two tables": {
        "deck.yaml": "cards: {file: cards.csv, header: '1,5'}",
        "cards.csv": "Name,Power,Note\nGull,1,Fly.\nCrab,2,Pinch.\n\nName,Note,Power\nBolt,Zap.,3\nHeal,Mend.,4\n",
    },
    "json records": {
        "cards.json": """
            [
              {"Name": "Gull", "Power": 1, "Note": "Flies."},
              {"Name": "Crab", "Power": 2},
              {"Name": "Eel"}
            ]
            """
    },
    "json columns": {"cards.json": '{"Name": ["Gull", "Crab", "Eel"], "Note": ["A.", "B.", "C."], "Power": [1, 2, 3]}'},
    "json rows": {"cards.json": '[["Name", "Power"], ["Gull", 1], ["Crab", 2], ["Eel", 3]]'},
    "under titles": {"cards.yaml": "Otter: {Qty: 2, Power: 1}\nPike: {Qty: 1, Note: Bites.}\nEel: {Qty: 1}\n"},
    "sides": {"cards.yaml": "- {Qty: 2, front: {Name: Otter, Note: Swim.}, back: {Name: Pup}}\n- front: {Name: Eel}\n"},
    "variant": {
        "deck.yaml": "extends: base\ncards:\n  - {title: Heron, power: 2}\n  - {title: Crab, note: Pinches.}\n",
        "base/deck.yaml": """
            languages: [en, de]
            types:
              bird:
                cards:
                  - {title: Heron, title_de: Reiher, note: Eats., power: 4, copies: 2}
                  - {title: Pip, for: {rank: 1..2}, power: 1}
                  - {title: Gull, power: 3}
            """,
    },
    "variant in a csv": {
        "deck.yaml": "extends: base\ncards: more.csv\n",
        "more.csv": "Name,Power\nHeron,2\nCrab,5\n",
        "base/deck.yaml": "cards: cards.csv\n",
        "base/cards.csv": "Name,Power,Note\nHeron,4,Eats.\nGull,3,Flies.\nTern,1,Dives.\n",
    },
    "translated columns": {
        "deck.yaml": "languages: [en, de]\ncards: cards.csv\n",
        "cards.csv": """
            Name,Name (de),Note,Note (de),Power
            Gull,Möwe,Flies.,Fliegt.,1
            Crab,Krabbe,Pinches.,,2
            Eel,,,,3
            """,
    },
    "translator's list": {
        "deck.yaml": TRANSLATED + "translations: {de: de.yaml}\n",
        "de.yaml": "cards:\n  gull: {title: Möwe, note: Fliegt.}\n  crab:\n    title: Krabbe\n",
    },
    "translator's table": {
        "deck.yaml": TRANSLATED + "translations: {de: de.csv}\n",
        "de.csv": "id,title,note\ngull,Möwe,Fliegt.\ncrab,Krabbe,\n",
    },
}
