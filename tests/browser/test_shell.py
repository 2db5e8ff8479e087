"""What all pages share."""

from playwright.sync_api import expect


def test_the_model_and_the_method_follow_the_visitor_from_page_to_page(app):
    page = app.open("?model=teaching")
    model = app.select_box("Model").input_value()
    app.method("uniform")
    app.go("Train")
    app.go("Compare")
    expect(app.select_box("Model")).to_have_value(model)
    expect(page.get_by_role("button", name="Method: uniform")).to_be_visible()
    assert "model=teaching" in page.url


def test_back_goes_to_the_previous_page(app):
    page = app.open()
    app.go("Model")
    app.go("Compare")
    for title in "Model", "Explore":
        page.go_back()
        expect(page).to_have_title(title)
        app.settle()


def test_one_step_back_leaves_the_app(app):
    entries = app.page.evaluate("history.length")
    page = app.open()
    assert "model=" in page.url
    assert page.evaluate("history.length") == entries + 1
