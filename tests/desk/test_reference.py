"""/docs, as a newcomer uses it: open an operation, and press Execute."""

import pytest
from playwright.sync_api import expect

from tests.support.boards import ROOT
from tests.support.spec import SPEC

pytestmark = pytest.mark.slow


def test_every_operation_runs_from_its_example(visit):
    page = visit("/docs")
    operations = [each for item in SPEC["paths"].values() for each in item.values()]
    assert len(operations) > 15
    for operation in operations:
        block = page.locator(f"#operations-{operation['tags'][0]}-{operation['operationId']}")
        block.locator(".opblock-summary-control").click()
        block.locator("button.execute").click()
        status = block.locator(".live-responses-table tbody .response-col_status")
        expect(status, operation["operationId"]).to_have_text("200")
        if operation["operationId"] == "audit_event":
            # A file that cannot be read would get a 200 too.
            reply = block.locator(".live-responses-table .highlight-code")
            expect(reply).to_contain_text('"Ayla"')
            block.locator("input[type=file]").set_input_files(ROOT / "docs/examples/final.mat")
            block.locator("button.execute").click()
            expect(reply).to_contain_text('"final.mat"')
        block.locator(".opblock-summary-control").click()
