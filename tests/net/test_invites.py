import textwrap
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest

from game.net import invites
from game.net.contacts import Candidate, Contact
from game.net.invites import Code, CodeError, check_reply, read

SITE = "https://example.org/games/"
CONTACT = Contact(
    "k3/Z",
    "Vx+0123456789abcdefghijk",
    bytes(range(32)),
    (
        Candidate("host", "0f1e2d3c-4b5a-4978-8796-a5b4c3d2e1f0.local", 50000),
        Candidate("srflx", "203.0.113.7", 61234),
        Candidate("relay", "2001:db8::7", 3478),
    ),
)
INVITE = Code("invite", "00a1b2c3d4e5", "0000ff", True, CONTACT)
REPLY = INVITE.reply(CONTACT)
LINK = INVITE.link(SITE)


def refusal(text, wanted="invite"):
    with pytest.raises(CodeError) as caught:
        read(text, wanted)
    return str(caught.value)


def test_a_code_is_letters_and_digits_in_the_fragment():
    assert f"{SITE}#invite/{INVITE}" == LINK
    assert str(INVITE).isalnum()
    assert read(REPLY.link(SITE), "reply") == REPLY


def test_the_format_does_not_drift():
    assert str(INVITE) == (
        "2dLUb3EZJniYDAHgaS4ufQxJQagrP6xhTEr42G89qUzAN6PH54VQuhtK4RuLaRL4YAG7wJNZPzH7Ue4XkyirfgiD"
        "zVB8z0PMwXSiTcMkoNrxXoHdfRzBkQ8pgaA8SDhurVkgQo1NlVMB0jrobqpKghE8WNypWUKuQqFme"
    )


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        str(INVITE),
        f"  {INVITE}\n",
        INVITE.link("http://localhost:8000/index.html?from=chat"),
        f"[12:03] Ana: come and play! {LINK} see you there 🙂",
        f"Join us ({LINK}).",
        f"<{LINK}>",
        f'<a href="{LINK}">100% fun</a>',
        f"[{LINK[:50]}…]({LINK})",
        "\r\n".join(textwrap.wrap(LINK, 30)) + "\r\nLove from Ana",
        "\n".join(f"> > {line}" for line in textwrap.wrap(LINK, 29)),
        "=\r\n".join(textwrap.wrap(LINK, 75)),
        "\u200b".join(textwrap.wrap(LINK, 20)),
        "\u00ad".join(textwrap.wrap(LINK, 20)),
        "%20".join(textwrap.wrap(LINK, 60)),
        f"https://mail.example/safe?url={quote(LINK, safe='')}&data=05",
        f"{LINK}\nthanks!\n{REPLY.link(SITE)}",
    ],
)
def test_an_invite_is_read_however_it_arrives(text):
    assert read(text, "invite") == INVITE


def test_the_last_invite_of_a_conversation_counts():
    later = Code("invite", INVITE.party, "123456", False, CONTACT)
    assert read(f"{LINK} oops, try {later.link(SITE)}", "invite") == later


def test_every_cut_is_called_one():
    for end in range(LINK.index("#") + len("#invite/"), len(LINK)):
        assert "cut short" in refusal(LINK[:end])
        assert "cut short" in refusal(LINK[:end] + " and then some chat" * 20)


def test_every_changed_character_is_noticed():
    for at in range(len(LINK) - len(str(INVITE)), len(LINK)):
        other = "1" if LINK[at] == "0" else "0"
        assert "cut short" in refusal(LINK[:at] + other + LINK[at + 1 :])


@pytest.mark.parametrize("text", ["", "hello", SITE, f"{SITE}#new/nomids", "0" * 500, "\0\ud800"])
def test_text_with_no_invite(text):
    assert "no invite in that" in refusal(text)


def test_too_much_text():
    assert "too long" in refusal(LINK + " " * invites.LONGEST_TEXT)


def test_the_wrong_kind_says_where_it_belongs():
    assert "an invite, not a reply" in refusal(LINK, "reply")
    assert "a reply, not an invite" in refusal(REPLY.link(SITE))


@pytest.mark.parametrize(("ours", "advice"), [(0, "Update this device"), (3, "sender should")])
def test_another_version_says_who_should_update(monkeypatch, ours, advice):
    monkeypatch.setattr(invites, "PROTOCOL", ours)
    assert advice in refusal(LINK)


def test_a_well_sealed_code_with_anything_inside_is_read_or_refused():
    random = Random(1)
    body = bytes([invites.PROTOCOL, 0]) + bytes(9) + CONTACT.pack()
    assert "not made by Pyramidion" in refusal(invites.seal(body[:20]))
    for _ in range(500):
        changed = bytearray(body[: random.randint(2, len(body))])
        changed[random.randrange(1, len(changed))] = random.randrange(256)
        with suppress(CodeError):
            contact = read(invites.seal(bytes(changed)), "invite").contact
            assert len(contact.description(offer=True).splitlines()) == 15


@pytest.mark.parametrize(
    ("party", "waiting", "used", "cause"),
    [
        ("ffffffffffff", {REPLY.ticket}, set(), "another table"),
        (REPLY.party, set(), {REPLY.ticket}, "used already"),
        (REPLY.party, {"abcdef"}, set(), "reloaded"),
    ],
)
def test_a_reply_must_answer_a_waiting_invite(party, waiting, used, cause):
    check_reply(REPLY, REPLY.party, {REPLY.ticket}, set())
    with pytest.raises(CodeError, match=cause):
        check_reply(REPLY, party, waiting, used)
