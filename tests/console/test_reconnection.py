import json

import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually


class Network:
    """Stands between a page's sockets and the gateway, and can be cut."""

    def __init__(self, page, *, spoils_cursors=False):
        self.is_up = True
        self.frames = []
        self._page = page
        self._spoils_cursors = spoils_cursors
        self._sockets = []
        page.route_web_socket("**/ws/**", self._connect)

    def cut(self):
        self.is_up = False
        while self._sockets:
            self._sockets.pop().close()

    def _connect(self, socket):
        if not self.is_up:
            socket.close()  # left alone, it would look open to the page
            return
        self._sockets.append(socket)
        socket.connect_to_server().on_message(lambda data: self._relay(socket, json.loads(data)))

    def mend(self):
        self.is_up = True

    def relays(self, kind):
        def relayed():
            self._page.title()  # frames pass only during a call to Playwright
            return kind in self.frames

        eventually(relayed)

    def _relay(self, socket, frame):
        if self._spoils_cursors and "cursor" in frame:
            frame["cursor"] = "another-stream.1"
        self.frames.append(frame["type"])
        socket.send(json.dumps(frame))


def test_a_late_answer_missed_while_offline_arrives_once(visitor, gestor, stack, hospital):
    network = Network(visitor.page)
    visitor.chats_about(hospital)
    visitor.says("tem estacionamento?")
    expect(visitor.card(hospital["name"])).to_be_visible()

    network.cut()
    expect(visitor.page.get_by_text("Reconectando")).to_be_attached()
    waiting = stack.http.get("/api/v1/help-requests", params={"hospital_id": hospital["id"]})
    gestor.answers(waiting.json()["items"][0]["id"], "Tem, no subsolo")
    network.mend()

    expect(visitor.transcript).to_contain_text("subsolo")
    expect(visitor.transcript.get_by_role("article")).to_have_count(3)
    expect(visitor.page.get_by_text("Reconectando")).to_have_count(0)
    assert network.frames.count("message") == 3


@pytest.mark.parametrize("catches_up_by", ["fact.learned", "resync"])
def test_a_page_catches_up_on_what_it_missed(visitor, gestor, hospital, catches_up_by):
    network = Network(visitor.page, spoils_cursors=catches_up_by == "resync")
    page = visitor.opens("conhecimento", hospital=hospital["id"])
    expect(page.get_by_role("heading", name=hospital["name"])).to_be_visible()
    # Twice, since the first may come before the socket is open, and leave the page no cursor.
    for value in ("Na copa", "No refeitório"):
        gestor.puts(hospital["id"], "cafe", value)
        expect(page.get_by_text(value)).to_be_visible()
    network.relays("fact.learned")

    network.cut()
    gestor.puts(hospital["id"], "wifi", "Só na recepção")
    network.frames.clear()
    network.mend()

    expect(page.get_by_text("Só na recepção")).to_be_visible()
    network.relays(catches_up_by)


def test_a_page_that_failed_to_load_can_be_tried_again(visitor):
    visitor.tolerates("net::ERR_FAILED")
    Network(visitor.page).cut()  # a socket that opened would make the page try again by itself
    visitor.page.route("**/api/v1/attributes*", lambda route: route.abort())
    page = visitor.opens("conhecimento", aba="atributos")
    expect(page.get_by_role("alert")).to_contain_text("Sem conexão com o Lastro")

    page.unroute("**/api/v1/attributes*")
    visitor.clicks("Tentar de novo")
    expect(page.get_by_role("table")).to_be_visible()


def test_a_message_whose_reply_was_lost_is_sent_again_only_once(visitor):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    visitor.tolerates("net::ERR_FAILED")
    visitor.page.route("**/messages", lose_the_reply, times=1)
    page = visitor.opens("conversa")
    visitor.says("bom dia")
    expect(page.get_by_role("alert")).to_contain_text("Sem conexão com o Lastro")

    visitor.clicks("Enviar")
    expect(page.get_by_label("Sua mensagem")).to_be_empty()
    visitor.says("obrigado")
    expect(visitor.transcript).to_contain_text("obrigado")
    expect(visitor.transcript.get_by_role("article")).to_have_count(4)
