"""An answer is plain lists, in the same order in each of these files. A refusal is {"error": message}."""

import hupai


def in_python(asked):
    try:
        return answer(**asked)
    except ValueError as error:
        return {"error": str(error)}


def answer(ask, rules, void=None, wild=None, fifth_copy=None, hand=None, **options):
    rules = hupai.Rules(rules, void=void, wild=wild, fifth_copy=fifth_copy)
    if ask == "count":
        return [str(number) for number in hupai.count(rules, **options)[:4]]
    if ask == "waits":
        waits = hupai.waits(rules, **options)
        return [
            str(waits.ready_deals),
            [[tile, str(deals), waits.probabilities[tile]] for tile, deals in waits.deals.items()],
        ]
    hand = hupai.Hand(hand, rules)
    if ask == "check":
        return [hand.is_win(), hand.forms(), hand.splits(3)]
    if ask == "analyze":
        quads = [[it.concealed, it.shanten, it.useful, it.live] for it in hand.quads(**options)]
        return [
            hand.shanten(),
            list(hand.shanten_by_form().items()),
            hand.spare(),
            hand.discards(**options),
            quads,
        ]
    if ask == "calls":
        calls = hand.calls(**options)
        return [
            *calls[:4],
            [
                [it.shanten, it.useful, it.live, it.discard and it.discard.tile, it.forbidden]
                for it in calls.calls
            ],
        ]
    return hand.plan(**options)
