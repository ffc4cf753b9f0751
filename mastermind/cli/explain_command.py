"""`mastermind explain`"""

from argparse import Namespace
from typing import Any

from ..oracle.deduction.explanation import CountFact, HoleFact, explain
from .given_history import given_history
from .json_output import print_json


def run(arguments: Namespace) -> int:
    history = given_history(arguments)
    if arguments.json:
        explanation = explain(history.position)
        facts = list(map(_fact_json, explanation.facts))
        answer = {"holes": explanation.holes, "counts": explanation.counts, "facts": facts}
        print_json(answer, history.position.setup)
    else:
        from .deduction_reports import print_explanation

        print_explanation(history)
    return 0


def _fact_json(fact: HoleFact | CountFact) -> dict[str, Any]:
    if isinstance(fact, HoleFact):
        claim = {"color": fact.color, "hole": fact.hole, "there": fact.there}
    else:
        claim = {"color": fact.color, "least": fact.least, "most": fact.most}
    return claim | {"rows": fact.rows, "rule": fact.rule, "text": fact.text}
