"""The editor, as a player uses it."""

import re

from playwright.sync_api import expect

from builder.characters.models import Character

# Holds each save back on the way there and on the way back, the first for longest.
SLOW_LINK = """() => {
    const delays = [500, 40, 250, 30, 150];
    const wait = () => new Promise((done) => setTimeout(done, delays.shift() ?? 120));
    const send = window.fetch;
    window.fetch = async (...request) => {
        await wait();
        const reply = await send(...request);
        await wait();
        return reply;
    };
}"""


class Editor:
    def __init__(self, page):
        self.page = page
        page.wait_for_url("**/edit/*")
        self.url = page.url.split("edit/")[0]

    def another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Editor(page)

    def open(self, section):
        self.page.goto(f"{self.url}edit/{section}")

    def next(self, title):
        self.page.get_by_role("link", name=f"Next: {title}").click()
        expect(self.page.locator("[aria-current=step]")).to_contain_text(title)
        self.page.wait_for_load_state()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def buy(self, label, search):
        self.field(label).fill(search)
        self.field(label).press("Enter")
        expect(self.field(label)).to_have_value("")
        self.saved()

    def saved(self):
        expect(self.page.locator("#save-state")).to_have_text("Saved")

    def shows_points(self, spent, budget):
        expect(self.page.locator(".total")).to_have_text(re.compile(rf"^\s*{spent} of {budget}\b"))

    def slow_link(self):
        self.page.evaluate(SLOW_LINK)

    @property
    def trouble(self):
        return self.page.locator("#trouble")

    @property
    def stored(self):
        return Character.objects.get(pk=self.url.split("/")[-2]).version()

    def download(self, name):
        self.page.locator("#downloads summary").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name).click()
        return download.value.path().read_bytes()
