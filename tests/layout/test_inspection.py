from support import write

from cardgen.core.face import Run
from cardgen.core.geometry import IDENTITY, Box
from cardgen.layout.renderer import front_of
from cardgen.project.project import Project

TEMPLATE = """\
background: white
layers:
  - background: "#eee"
    box: [10, 10, 40, 40]
    rotate: 90
    group:
      - {for: n in range(2), rect: red, box: ["{{ n * 10 }}", 0, 5, 5]}
      - {text: "{{ card.title }} {{ values.goal }}", y: 20}
"""


def opened(template=TEMPLATE):
    write("my.yaml", "template: t\nvalues: {goal: 3}\ncards: [{title: Ash}, {title: Elm}]")
    write("templates/t.yaml", template)
    return Project.open("my.yaml")


def test_each_mark_leads_to_its_layer():
    project = opened()
    card = project.deck.cards[0]
    found = project.renderer.inspect(front_of(card), card.size, card)
    group, first, second, text = found.layers
    assert [layer.layer.place.line for layer in found.layers] == [3, 7, 7, 8]
    assert [layer.parent for layer in found.layers] == [None, group, group, group]
    assert second.box == Box(20, 10, 5, 5) and second.matrix == group.matrix != IDENTITY
    marks = found.rendered.face.marks
    makers = [next((layer for layer in found.layers[::-1] if n in layer.marks), None) for n in range(len(marks))]
    assert makers == [None, group, first, second, text]
    assert isinstance(marks[text.marks[0]], Run) and text.layer.node.value["y"].value == "20"


def test_a_face_comes_with_what_it_read():
    project = opened()
    reads = project.render_card(project.deck.cards[1]).front.reads
    assert [path.name for path in reads.files] == ["t.yaml"]
    assert {("card", "title"), ("values", "goal")} <= reads.values


def test_a_card_has_the_same_problems_whatever_was_rendered_before():
    project = opened('layers: [{picture: "{{ card.title }}.png"}]')
    ash, elm = project.deck.cards
    alone = project.renderer.front(elm).problems
    assert [problem.code for problem in alone] == ["missing-picture"]
    project.renderer.front(ash)
    assert project.renderer.front(elm).problems == alone
