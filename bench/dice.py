"""How long dice take to count or to refuse. Run as `python bench/dice.py`.

Each family of expressions is grown until it is refused, and the last one that was accepted is timed.
"""

import asyncio
import time
from bisect import bisect_left

from longtable.dice import parse
from longtable.engine import Refused
from longtable.hosting.chat import Chat

ORDINARY = ["4d6kh3", "{3d4+2d8}kh2", "100d6", "20d20kh5", "10d10!", "10d10!kh5"]
HUGE = ["1d1!", "1d0", "99999d99999", "d1000*d1000*d1000", "500d20kh250", "(" * 5000 + "1" + ")" * 5000]
HUGE += ["9" * 5000, "1+" * 499 + "1", "900d1000000" + "*1" * 99]
FAMILIES = """
    dN dN! dNro<9! Nd6 Nd100 2dN Nd2! Nd6! Nd20! dN-dN dN*dN Nd6>Nd6 Nd6!-Nd6! 2dNkl1 Nd100kh1 Nd6!kh1
    3dNkh2 10dNkl5 Nd6kh3 Nd6dl1 Nd20dl1 Nd100kh2 Nd2dl1 4dN!kh3 Nd10!kh5 Nd6!kl2 Nd10dh5dl5
    {Nd4+Nd6+Nd8}kl3 {Nd4+Nd20}dl1 {Nd6!+Nd8!}kh2 {dN,2dN,3dN}kh2 {dN*99,dN*98}kh1 {Nd6,Nd8,Nd4}kl2
"""


def is_refused(text):
    try:
        parse(text)
    except Refused:
        return True
    return False


def largest(family):
    sizes = range(1, 30_000)
    refused_at = bisect_left(sizes, True, key=lambda size: is_refused(family.replace("N", str(size))))
    return family.replace("N", str(sizes[refused_at - 1]))


def odds(text):
    return parse(text).odds()


def report(title, work, texts, most=8):
    times = []
    for text in texts:
        start = time.process_time()
        work(text)
        times.append((time.process_time() - start, text))
    print(title)
    for seconds, text in sorted(times, reverse=True)[:most]:
        print(f"{seconds * 1000:9.1f} ms  {text[:50]}")


async def longest_pause(text):
    asking, longest = asyncio.create_task(Chat().hear(0, f"/odds {text}")), 0
    while not asking.done():
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    await asking
    return longest


if __name__ == "__main__":
    report("Loading lark and icepool", odds, ["d2"])
    report("Ordinary", odds, ORDINARY)
    assert all(map(is_refused, HUGE))
    report("Slowest refused", is_refused, HUGE, 3)
    report("Slowest accepted", odds, map(largest, FAMILIES.split()))
    pause = asyncio.run(longest_pause("10d10!kh6"))
    print(f"Longest pause of the event loop while chat counts 10d10!kh6: {pause * 1000:.0f} ms")
