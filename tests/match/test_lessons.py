import pytest

from game.core import Roll, Sealed, SetupError
from game.games import IDS
from game.match.lessons import Course
from tests.toy import catalogued


@pytest.mark.parametrize("game", IDS)
def test_a_lesson_is_legal_can_be_made_by_touches_and_ends_in_the_learners_win(game):
    course = Course(game)
    match, met = course.match, []
    while match.winners is None:
        if 0 in match.movers and (not met or met[-1] is not course.task):
            met.append(course.task)
        if isinstance(match.due, Sealed):
            assert {offer.steps[0] for offer in course.offers(0)} == {course.next_for(0)}
            steps = ["/".join(map(course.next_for, match.actors))]
        elif isinstance(match.due, Roll) or match.actors != (0,):
            steps = [course.next_for(match.movers[0])]
        else:
            steps = course.offers(0)[0].steps
        for step in steps:
            match.play(step)

    assert match.winners == (0,)
    assert list(match.steps) == [step for step, _ in course.lesson.script()]
    assert met == list(course.lesson.tasks)  # each is shown while the learner has something to do


def test_a_task_of_several_steps_is_one_walk():
    course = Course("pharaoh")
    course.match.play("roll 2 6")
    assert [list(offer.steps) for offer in course.offers(0)] == [["move 3 c1", "move 3 c2"]]


def test_a_game_need_have_no_lesson():
    with pytest.raises(SetupError, match="Toy has no lesson"):
        Course(catalogued().id)
