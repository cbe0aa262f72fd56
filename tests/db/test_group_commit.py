import asyncio

import pytest

from db.group_commit import GroupCommit


async def test_writes_that_wait_share_a_transaction_and_a_later_one_has_its_own(database):
    group, transactions = GroupCommit(database), []

    async def save(name):
        async def write(transaction):
            transactions.append(transaction)
            await transaction.facts.save(name, "yes")

        await group.write(write)
        return await database.read.facts.get(name)

    async with database.writing():
        waiting = [asyncio.create_task(save(name)) for name in "abc"]
        await asyncio.sleep(0)
        waiting.pop(0).cancel()  # whoever came first does not take the others along
    assert [*await asyncio.gather(*waiting), await save("d")] == ["yes"] * 3
    assert [one is transactions[0] for one in transactions] == [True, True, True, False]


async def test_a_failure_undoes_its_group_tells_all_of_it_and_spoils_no_other(database):
    group = GroupCommit(database)

    async def fail(_):
        raise LookupError

    good = asyncio.create_task(group.write(lambda to: to.facts.save("a", "yes")))
    bad = asyncio.create_task(group.write(fail))
    for each in (good, bad):
        with pytest.raises(LookupError):
            await each
    await group.write(lambda to: to.facts.save("b", "yes"))
    assert [await database.read.facts.get(name) for name in "ab"] == [None, "yes"]
