//! Who may come in: the secret in the QR code, the short code, and the phones that have joined.

use std::time::Instant;

use serde::Deserialize;

use super::limits;
use super::refusal::Refusal;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// That is 130 bits, and still fits a QR code of 29 modules.
const SECRET_LENGTH: usize = 22;
const CODE_LENGTH: usize = 6;

/// What a page shows to be let in. What it lacks is empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// What this tab was given when it joined.
    pub token: String,
    /// What another tab of its browser was given. It counts only while that one is away.
    pub spare: String,
    pub secret: String,
    pub code: String,
}

/// A phone that has joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub number: usize,
    pub token: String,
    /// The connection that it plays on, unless it is away.
    connection: Option<u64>,
}

pub struct Guests {
    secret: String,
    code: String,
    is_code_shown: bool,
    wrong_codes: u8,
    rests_until: Option<Instant>,
    /// The one that came last is last.
    known: Vec<Guest>,
    next_number: usize,
}

impl Guests {
    /// Phones are numbered from `first_number` on.
    pub fn new(first_number: usize) -> Self {
        Self {
            secret: random(LETTERS, SECRET_LENGTH),
            code: new_code(),
            is_code_shown: false,
            wrong_codes: 0,
            rests_until: None,
            known: Vec::new(),
            next_number: first_number,
        }
    }

    pub fn secret(&self) -> &str {
        &self.secret
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The code works only while it is on the TV, so that nobody can guess at it all night.
    pub fn show_code(&mut self, is_shown: bool) {
        self.is_code_shown = is_shown;
    }

    pub fn admit(
        &mut self,
        hello: &Hello,
        connection: u64,
        now: Instant,
    ) -> Result<Guest, Refusal> {
        let spare = self.with_token(&hello.spare).filter(|guest| guest.connection.is_none());
        let returning = self.with_token(&hello.token).or(spare).cloned();
        if returning.is_none() && !is_same(&hello.secret, &self.secret) {
            self.try_code(&hello.code, now)?;
        }
        let is_other = |guest: &&Guest| Some(*guest) != returning.as_ref();
        let others = self.known.iter().filter(is_other);
        if others.filter(|guest| guest.connection.is_some()).count() >= limits::PHONES {
            return Err(Refusal::Crowded);
        }
        let mut guest = returning.unwrap_or_else(|| self.newcomer());
        guest.connection = Some(connection);
        self.known.retain(|other| other.number != guest.number);
        self.known.push(guest.clone());
        Ok(guest)
    }

    pub fn with_token(&self, token: &str) -> Option<&Guest> {
        self.known.iter().find(|guest| is_same(&guest.token, token))
    }

    /// Whether `guest` may go on playing on the connection that it came in on.
    pub fn check(&self, guest: &Guest) -> Result<(), Refusal> {
        match self.known.iter().find(|known| known.number == guest.number) {
            Some(known) if known == guest => Ok(()),
            Some(_) => Err(Refusal::Replaced),
            None => Err(Refusal::SentAway),
        }
    }

    pub fn knows(&self, number: usize) -> bool {
        self.known.iter().any(|guest| guest.number == number)
    }

    /// Notes that its connection has ended.
    pub fn leave(&mut self, guest: &Guest) {
        if let Some(known) = self.known.iter_mut().find(|known| *known == guest) {
            known.connection = None;
        }
    }

    /// Forgets the phone, and changes all that it could come back with.
    pub fn send_away(&mut self, number: usize) {
        self.known.retain(|guest| guest.number != number);
        self.secret = random(LETTERS, SECRET_LENGTH);
        self.code = new_code();
    }

    fn newcomer(&mut self) -> Guest {
        if self.known.len() >= limits::PHONES_REMEMBERED
            && let Some(oldest) = self.known.iter().position(|guest| guest.connection.is_none())
        {
            self.known.remove(oldest);
        }
        let number = self.next_number;
        self.next_number += 1;
        Guest { number, token: random(LETTERS, SECRET_LENGTH), connection: None }
    }

    fn try_code(&mut self, code: &str, now: Instant) -> Result<(), Refusal> {
        if code.is_empty() {
            return Err(Refusal::Stranger);
        } else if !self.is_code_shown {
            return Err(Refusal::CodeNotShown);
        } else if self.rests_until.is_some_and(|end| now < end) {
            return Err(Refusal::CodeRests);
        } else if is_same(code, &self.code) {
            return Ok(());
        }
        self.wrong_codes += 1;
        if self.wrong_codes < limits::CODE_TRIES {
            return Err(Refusal::WrongCode);
        }
        self.wrong_codes = 0;
        self.code = new_code();
        self.rests_until = Some(now + limits::CODE_REST);
        Err(Refusal::CodeRests)
    }
}

fn new_code() -> String {
    random(b"0123456789", CODE_LENGTH)
}

fn random(alphabet: &[u8], length: usize) -> String {
    let draw = || getrandom::u32().expect("the system gives random numbers") as usize;
    (0..length).map(|_| char::from(alphabet[draw() % alphabet.len()])).collect()
}

/// Takes as long wherever the first difference is.
fn is_same(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(guests: &mut Guests, connection: u64) -> Result<Guest, Refusal> {
        let hello = Hello { secret: guests.secret().into(), ..Hello::default() };
        guests.admit(&hello, connection, Instant::now())
    }

    #[test]
    fn the_code_works_only_on_the_tv_and_changes_after_five_wrong_tries() {
        let mut guests = Guests::new(0);
        let start = Instant::now();
        let with = |code: &str| Hello { code: code.into(), ..Hello::default() };
        let first = with(guests.code());
        assert_eq!(guests.admit(&first, 0, start), Err(Refusal::CodeNotShown));
        guests.show_code(true);
        for _ in 0..4 {
            assert_eq!(guests.admit(&with("wrong"), 0, start), Err(Refusal::WrongCode));
        }
        assert!(guests.admit(&first, 0, start).is_ok());
        guests.code = "before".into();
        assert_eq!(guests.admit(&with("wrong"), 1, start), Err(Refusal::CodeRests));
        let second = with(guests.code());
        assert_eq!(guests.admit(&second, 1, start), Err(Refusal::CodeRests));
        let later = start + limits::CODE_REST;
        assert_eq!(guests.admit(&with("before"), 1, later), Err(Refusal::WrongCode));
        assert!(guests.admit(&second, 1, later).is_ok());
    }

    #[test]
    fn a_new_tab_is_the_same_phone_only_while_the_old_one_is_away() {
        let mut guests = Guests::new(0);
        let first = scan(&mut guests, 1).unwrap();
        let tab = Hello { spare: first.token.clone(), ..Hello::default() };
        assert_eq!(guests.admit(&tab, 2, Instant::now()), Err(Refusal::Stranger));
        guests.leave(&first);
        assert_eq!(guests.admit(&tab, 3, Instant::now()).unwrap().number, first.number);
        assert_eq!(guests.check(&first), Err(Refusal::Replaced));
    }

    #[test]
    fn a_ninth_phone_waits_for_one_to_leave_and_the_oldest_are_forgotten() {
        let mut guests = Guests::new(0);
        let all: Vec<Guest> = (0..8).map(|it| scan(&mut guests, it).unwrap()).collect();
        assert_eq!(scan(&mut guests, 8), Err(Refusal::Crowded));
        guests.leave(&all[7]);
        for connection in 10..60 {
            let passing = scan(&mut guests, connection).unwrap();
            guests.leave(&passing);
        }
        assert_eq!(guests.known.len(), limits::PHONES_REMEMBERED);
        assert!(guests.knows(all[0].number) && !guests.knows(all[7].number));
    }
}
