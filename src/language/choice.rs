//! The languages that a console has, and which of them it speaks.

use super::present::Language;
use super::sources::{serves, tidy_code};

pub struct Languages {
    all: Vec<Language>,
    /// What `auto` stands for.
    automatic: Language,
    /// That of `--lang`, which wins over the config.
    forced: Option<Language>,
}

impl Languages {
    /// The built-in ones, and those that a home's files add or correct. `auto` is English.
    pub fn new(from_files: Vec<Language>) -> Self {
        let mut all = Language::built_in();
        for language in from_files {
            match all.iter_mut().find(|known| known.code() == language.code()) {
                Some(known) => *known = language,
                None => all.push(language),
            }
        }
        Self { automatic: all[0].clone(), all, forced: None }
    }

    pub fn all(&self) -> &[Language] {
        &self.all
    }

    /// The one with that code, or else the nearest: `de` does for `de_AT.UTF-8`.
    pub fn find(&self, written: &str) -> Option<&Language> {
        let code = tidy_code(written)?;
        let fitting = self.all.iter().filter(|language| serves(language.code(), &code));
        fitting.max_by_key(|language| language.code().len())
    }

    /// Lets `auto` be the system's language.
    pub fn follow_system(&mut self) {
        self.prefer(sys_locale::get_locales());
    }

    /// Puts the one with that code before the config's, and says whether there is one.
    pub fn force(&mut self, code: &str) -> bool {
        let made_up = Some(Language::made_up()).filter(|it| it.code().eq_ignore_ascii_case(code));
        self.forced = made_up.or_else(|| self.find(code).cloned());
        self.forced.is_some()
    }

    /// Lets the config decide again.
    pub fn release(&mut self) {
        self.forced = None;
    }

    /// The one that the flag or the config's code names; nothing for `auto`.
    pub fn named(&self, configured: Option<&str>) -> Option<&Language> {
        self.forced.as_ref().or_else(|| self.find(configured?))
    }

    /// The one to speak.
    pub fn spoken(&self, configured: Option<&str>) -> &Language {
        self.named(configured).unwrap_or(&self.automatic)
    }

    /// A locale that names no language, such as `C`, asks for no translation.
    fn prefer(&mut self, locales: impl Iterator<Item = String>) {
        let mut codes = locales.map_while(|locale| tidy_code(&locale));
        if let Some(language) = codes.find_map(|code| self.find(&code)) {
            self.automatic = language.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_is_the_first_of_the_systems_languages_that_there_is() {
        for (locales, code) in [
            ("de-CH en-US", "de"),
            ("fr-FR de-DE", "de"),
            ("pt-BR de", "pt-BR"),
            ("fr-FR", "en"),
            ("C de-DE", "en"),
        ] {
            let files = ["pt", "pt-BR"].map(|code| Language::from_file(code, ""));
            let mut languages = Languages::new(files.into());
            languages.prefer(locales.split(' ').map(String::from));
            assert_eq!(languages.spoken(None).code(), code, "{locales}");
            assert_eq!(languages.spoken(Some("en")).code(), "en");
        }
    }
}
