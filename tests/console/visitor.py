"""Someone at the console, who finds things as a screen reader does: by role and by name."""

from contextlib import contextmanager
from urllib.parse import urlencode


class Visitor:
    def __init__(self, page):
        self.page = page
        self._errors = []
        self._expected = []
        # Chromium reports policy violations and failed requests as console errors.
        page.on("console", lambda said: said.type == "error" and self._errors.append(said.text))
        page.on("pageerror", lambda error: self._errors.append(f"uncaught: {error.stack}"))
        page.on("dialog", self._dismiss)

    def _dismiss(self, dialog):
        self._errors.append(f"a script opened a dialog: {dialog.message}")
        dialog.dismiss()

    def opens_another_tab(self):
        tab = Visitor(self.page.context.new_page())
        tab._errors = self._errors
        return tab

    def tolerates(self, *words):
        """Console errors that the test causes on purpose, such as "status of 401"."""
        self._expected += words

    def complaints(self):
        return [e for e in self._errors if not any(words in e for words in self._expected)]

    def opens(self, name, **params):
        self.page.goto(f"/#/{name}?{urlencode(params)}")
        return self.page

    @contextmanager
    def holds(self, address):
        """The page's requests to this address wait until the block ends."""
        self.page.route(address, lambda route: None)
        with self.page.expect_request(address):
            yield
        self.page.unroute(address)  # lets what was held go on

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def transcript(self):
        return self.page.get_by_role("log")

    def card(self, words):
        return self.page.locator("article.card").filter(has_text=words)

    def clicks(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def fills(self, label, value, within=None):
        field = (within or self.page).get_by_label(label, exact=True)
        field.fill(value)
        return field

    def chats_about(self, hospital):
        self.opens("conversa").get_by_label("Hospital", exact=True).select_option(hospital["id"])

    def says(self, text):
        self.fills("Sua mensagem", text).press("Enter")

    def answers(self, card, text):
        self.fills("Sua resposta", text, card).press("Enter")

    def uploads(self, name, contents):
        file = {"name": name, "mimeType": "text/csv", "buffer": contents}
        page = self.opens("conhecimento", aba="planilha")
        self.chooses_file("Escolha ou arraste uma planilha", file)
        return page

    def chooses_file(self, label, file):
        # Playwright would fill a picker that is still hidden, which no person can.
        self.page.locator("label.dropzone").filter(has_text=label).wait_for()
        self.page.get_by_label(label).set_input_files(file)

    def downloads(self, button):
        with self.page.expect_download() as download:
            self.clicks(button)
        text = download.value.path().read_text(encoding="utf-8")
        assert text.startswith("\N{BYTE ORDER MARK}"), "Excel would garble its accents"
        return text[1:]
