from axe_playwright_python.sync_playwright import Axe


def check_page(page):
    """It has no axe violations, and does not scroll sideways."""
    page.wait_for_load_state()
    # Preloading would inline each @import, which the content security policy forbids.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
