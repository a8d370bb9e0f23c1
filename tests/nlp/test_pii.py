"""PII detection and masking."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import luhn

from jawab.nlp.pii import find_pii_spans, mask_pii


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Write to Ana.Silva+x@mail.example.br.", "Write to [e-mail]."),
        ("почта иван@почта.рф", "почта [e-mail]"),
        ("meu zap é (11) 98765-4321, ou 11987654321", "meu zap é [phone], ou [phone]"),
        ("+351 912 345 678 ou 912345678", "[phone] ou [phone]"),
        ("звоните 8 (916) 123-45-67 или +79161234567", "звоните [phone] или [phone]"),
        ("رقمي ٠٥٠١٢٣٤٥٦٧ شكرا", "رقمي [phone] شكرا"),
        ("call 202-555-0143 (or 020 7946 0958)", "call [phone] (or [phone])"),
        ("4111 1111 1111 1111 12/27", "[card] [expiry]"),
        ("4111111111111111 08/29 123", "[card] [expiry] [CVV]"),
        ("validade 08/29, código de segurança 4821", "validade [expiry], código de segurança [CVV]"),
        ("My new password is Tulip-88! and it fails", "My new password is [password] and it fails"),
        ("I have reset your password to sunflower.", "I have reset your password to [password]."),
        ("my password is P@ssw0rd.1", "my password is [password]"),
        ("password: 2024-Summer", "password: [password]"),
        ("كلمة المرور: محمود", "كلمة المرور: [password]"),
        ("4111 1111 1111 1111 12 27 123", "[card] [expiry] [CVV]"),
        ("card exp 0928", "card exp [expiry]"),
        ("senha:abacaxi99", "senha:[password]"),
        ("мой пароль «три кота»", "мой пароль «[password]»"),
        ("كلمة المرور هي falcon ولا تعمل", "كلمة المرور هي [password] ولا تعمل"),
        ("Kx81mq is my password, PIN 4821", "[password] is my password, PIN [password]"),
        ("رقمي القومي ٢٩٠٠١٠١٠١٢٣٤٥٦", "رقمي القومي [ID]"),
        ("it is 30103152101234", "it is [ID]"),
        ("agência 0412, conta corrente 73105-8", "agência [account], conta corrente [account]"),
        ("40817810099910004312 БИК 044525225", "[account] БИК [account]"),
        ("sort code 20-45-77, account number 31926819", "sort code [account], account number [account]"),
        ("4111\xa01111\xa01111\xa01111 and 378282246310005", "[card] and [card]"),
        ("my card is 4111111111111112", "my card is [card]"),
        ("IBAN PT50 0002 0123 1234 5678 9015 4 por favor", "IBAN [IBAN] por favor"),
        ("gb82west12345698765432 or SA0380000000608010167519", "[IBAN] or [IBAN]"),
        ("529.982.247-25 e 52998224725, CPF 52998224700", "[CPF] e [CPF], CPF [CPF]"),
        ("11.222.333/0001-81, 11222333000181 e 12.ABC.345/01DE-35", "[CNPJ], [CNPJ] e [CNPJ]"),
        ("NIF 123 456 789 ou PT501964843", "NIF [NIF] ou [NIF]"),
        ("ИНН 7707083893, инн:500100732259", "ИНН [INN], инн:[INN]"),
        ("СНИЛС 112-233-445 95 и 11223344595", "СНИЛС [SNILS] и [SNILS]"),
        ("паспорт 45 08 № 123456, он же 4508 123456", "паспорт [passport], он же [passport]"),
        ("passaporte FX123456, passport no. 123456789", "passaporte [passport], passport no. [passport]"),
        ("Pedido atrasado, me liga 11987654321", "Pedido atrasado, me liga [phone]"),
        ("Где мой заказ? 8 916 123 45 67", "Где мой заказ? [phone]"),
        ("cpf52998224725, IBANDE89370400440532013000", "cpf[CPF], IBAN[IBAN]"),
        ("john.o'brien@gmail,com, passport C01X00T47", "[e-mail], passport [passport]"),
        ("4111 1111\n1111 1111 https://wa.me/5511987654321", "[card] https://wa.me/[phone]"),
        ("رقم الجواز A12345678", "رقم الجواز [passport]"),
    ],
)
def test_pii_is_masked(text, expected):
    assert mask_pii(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Paid 1 500 000 руб. and R$ 1.299,90 on 02.01.2026 at 10:30",
        "From 2026-01-02 10:30 to 31/12/2026, in 2020-2024",
        "order 912345678, pedido AB1234567, заказ № 9161234567",
        "Error CE-34878-0 on version 10.0.19045, model RT-AC68U",
        "entre 1500-2000 reais, sizes 36 38 40 42 44, Телевизор за 1 299 990 сум",
        "http://192.168.1.100:8080 https://help.example/articles/4402345678 KB5034441 канал @shop.official",
        "My password is not working. The password is incorrect, and the password must have 8 characters.",
        "A senha é inválida. Onde fica o CVV? A conta de 150 reais vence em 10/12/2026",
        "Пароль не подходит, счёт на 15000 рублей. Where is the password on the AX3000 router?",
        "Send my password reset link. I forgot my password, my router is AX3000",
        "password reset for iPhone, пароль gmail забыл",
        "Open 9:00-18:00, steps 1-2-3, @jawab",
    ],
)
def test_prices_dates_and_order_numbers_are_not_masked(text):
    assert mask_pii(text) == text


def test_allowlisted_contacts_are_not_masked_in_any_format():
    company_contacts = {span.value for span in find_pii_spans("Write to Help@shop.example or call +55 11 3003-4000.")}
    assert mask_pii("help@shop.example, (11) 3003 4000, ana@shop.example", allowlist=company_contacts).endswith(
        "3003 4000, [e-mail]"
    )
    assert mask_pii("help@shop.example", allowlist=company_contacts) == "help@shop.example"


@given(
    st.from_regex(r"[45][0-9]{14}", fullmatch=True), st.sampled_from(["", " ", "-"]), st.text("aя ب.,\n(", max_size=6)
)
def test_every_valid_card_number_is_masked(digits, separator, context):
    digits += luhn.calc_check_digit(digits)
    card_number = separator.join(digits[start : start + 4] for start in range(0, 16, 4))
    assert mask_pii(f"{context} {card_number} {context}") == f"{context} [card] {context}"


@given(st.text("0123456789٣²  +()-./@aPT\n\u200f", max_size=60))
def test_pii_spans_never_overlap(text):
    offsets = [offset for span in find_pii_spans(text) for offset in (span.start, span.end)]
    assert offsets == sorted(offsets)
    assert mask_pii(text).count("[") == len(offsets) // 2
