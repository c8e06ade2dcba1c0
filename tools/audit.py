"""Run axe-core on every kind of output, in both themes.

uv run --group test python -m tools.audit AXE_MIN_JS
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.driver import EVERY_VIEW, chromium, lab_in, type_into

STILL = [
    "churn",
    "ct.f1",
    "ct.compare({'model': doodads}, costs=doodad_costs, intervals=True, baselines=True)",
    "ct.Matrix([[1, 2], [3, 4]], labels='ab')",
    "ct.check(0.5, ct.f1, churn)",
    "ct.progress()",
    "spam_filters()",
    "ct.report(spam_filters(), doodad_costs)",
    "ct.plot(churn)",
]
AXE = """async output => {
    output.scrollIntoView();
    const found = await axe.run(output, {resultTypes: ["violations"]});
    return found.violations.flatMap(v => v.nodes.map(node => `${v.id}: ${node.html.slice(0, 46)}`));
}"""

if __name__ == "__main__":
    with TemporaryDirectory() as home, chromium() as browser, lab_in(Path(home), browser) as lab:
        lab.page.evaluate(Path(sys.argv[1]).read_text(encoding="utf-8"))
        lab.run(*EVERY_VIEW.values(), *STILL)
        lab.notebook.locator("img[alt^=Counts]").wait_for(state="attached")
        # Bring out the states that only appear in use: an error, a goal met, a quiz's reply.
        type_into(lab.view(0), "TP", -1)
        for cell, number in (("FP", 5), ("FN", 300)):
            type_into(lab.view(list(EVERY_VIEW).index("challenge")), cell, number)
        lab.view(list(EVERY_VIEW).index("quiz")).get_by_role("button").first.click()
        for theme in ("Light", "Dark"):
            lab.theme(theme)
            outputs = lab.notebook.locator(".jp-OutputArea-output").all()
            found = Counter(problem for output in outputs for problem in output.evaluate(AXE))
            print(f"{theme}: {len(outputs)} outputs, {found.total()} violations")
            for problem, times in found.most_common():
                print(f"  {times} × {problem}")
