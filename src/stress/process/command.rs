//! The command under test: its words, the files that they name, and why it may not start.

use crate::files::is_same_file;
use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{self, Path};

pub struct Command {
    /// As it was given.
    pub text: String,
    /// There is at least one.
    pub words: Vec<String>,
    /// Something outside quotes that only a shell would understand.
    pub shell_operator: Option<&'static str>,
    /// The `~` or `$` that starts a word, which only a shell would expand.
    pub unexpanded: Option<char>,
}

/// A lone `&` or `;` counts only beside a blank, since paths and Java's class path can hold them.
const SHELL_OPERATORS: [&str; 7] = ["&&", "||", "|", "<", ">", "; ", " &"];
const SHELL_WORDS: [&str; 7] = ["cd", "exec", "export", "set", "source", "time", "ulimit"];

impl Command {
    /// Splits `text` at blanks outside quotes. A backslash is plain, as Windows paths need. The
    /// error is a message for the user.
    pub fn parse(text: &str) -> Result<Command, String> {
        let mut words = Vec::new();
        let mut word = None;
        let mut open_quote = None;
        let mut unquoted = String::new();
        for c in text.chars() {
            if open_quote.is_none() {
                unquoted.push(c);
            }
            match open_quote {
                None if c.is_whitespace() => words.extend(word.take()),
                None if c == '"' || c == '\'' => {
                    open_quote = Some(c);
                    word.get_or_insert(String::new());
                }
                Some(quote) if c == quote => open_quote = None,
                _ => word.get_or_insert_default().push(c),
            }
        }
        words.extend(word);
        if let Some(quote) = open_quote {
            return Err(format!("the command has a {quote} that is never closed"));
        }
        if words.is_empty() {
            return Err("the command is empty".into());
        }
        let mut operators = SHELL_OPERATORS.into_iter();
        let operator = operators.find(|operator| unquoted.contains(operator));
        // A word in quotes may be for a shell, as after `sh -c`, but the program's name is not.
        let plain_words = unquoted.split_whitespace().chain([&*words[0]]);
        let unexpanded = plain_words
            .filter_map(|word| word.chars().next())
            .find(|&initial| initial == '~' || initial == '$');
        Ok(Command {
            unexpanded,
            text: text.into(),
            words,
            shell_operator: operator.map(str::trim),
        })
    }

    pub fn program(&self) -> &str {
        &self.words[0]
    }

    /// Whether the program is looked for on the PATH, rather than in this folder.
    pub fn is_bare_name(&self) -> bool {
        !self.program().contains(path::is_separator)
    }

    /// Whether one of its words names `file`, by any path.
    pub fn uses(&self, file: &Path) -> bool {
        let names_file = |word| is_same_file(Path::new(word), file);
        self.words.iter().any(names_file)
    }

    /// The likely reason why the system would not start it, and the cure.
    pub fn why_not_started(&self, error: &io::Error) -> Option<String> {
        if self.is_script_with_cr() {
            return Some(SCRIPT_WITH_CR.into());
        }
        if self.starts_with_shell_word() {
            return Some(ONLY_FOR_SHELLS.into());
        }
        let exists = Path::new(self.program()).is_file();
        if exists && let Some(advice) = how_to_run_source(self.program()) {
            return Some(advice);
        }
        if let Some(path) = self.program_here() {
            return Some(format!("for a program in this folder, write {path}"));
        }
        let is_forbidden = error.kind() == io::ErrorKind::PermissionDenied;
        let allow = || {
            format!(
                "it is likely not executable: chmod +x {}",
                quoted(self.program())
            )
        };
        (exists && is_forbidden && cfg!(unix)).then(allow)
    }

    /// Whether the first word sets a variable, as in `X=1 ./sol`, or is one of a shell's own.
    fn starts_with_shell_word(&self) -> bool {
        let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let sets_variable = self
            .program()
            .split_once('=')
            .is_some_and(|(name, _)| is_name(name));
        let has_more_words = self.words.len() > 1;
        has_more_words && (sets_variable || SHELL_WORDS.contains(&self.program()))
    }

    /// How to name the file that the command likely means, if it does not name it already.
    pub fn program_here(&self) -> Option<String> {
        let name = self.program();
        let folder = if self.is_bare_name() { "./" } else { "" };
        let spellings = ["", ".exe"].map(|suffix| format!("{folder}{name}{suffix}"));
        let path = spellings
            .into_iter()
            .find(|path| Path::new(path).is_file())?;
        (path != name && path != format!("{name}{EXE_SUFFIX}")).then_some(path)
    }

    pub fn is_script_with_cr(&self) -> bool {
        let line = first_line(self.program());
        cfg!(unix) && line.starts_with(b"#!") && line.ends_with(b"\r\n")
    }
}

const ONLY_FOR_SHELLS: &str = "no shell is used, so the first word must be a program: set any \
    variable, folder or limit before you run spelunk";
const SCRIPT_WITH_CR: &str = "its first line ends in a CR, which is likely taken as part of the \
    interpreter's name: save it with LF line ends";

pub fn is_source_code(file: &str) -> bool {
    let is_script = file.ends_with(".sh") || first_line(file).starts_with(b"#!");
    is_script || how_to_run_source(file).is_some()
}

/// With its line end. It is empty if the file cannot be read.
fn first_line(file: &str) -> Vec<u8> {
    const MOST_BYTES: u64 = 1024;
    let mut line = Vec::new();
    if Path::new(file).is_file()
        && let Ok(file) = File::open(file)
    {
        let _ = BufReader::new(file.take(MOST_BYTES)).read_until(b'\n', &mut line);
    }
    line
}

/// Only advice: `stress` itself knows nothing of languages, and runs whatever it is given.
fn how_to_run_source(file: &str) -> Option<String> {
    let compile = |compiler: &str| {
        let file = quoted(file);
        format!(
            "it is source code, so compile it: {compiler} {file} -o sol{EXE_SUFFIX}, \
             then use -c ./sol"
        )
    };
    let word = |text: &str| match text.contains(' ') {
        true => format!("'{text}'"),
        false => text.into(),
    };
    let run_as = |command: String| {
        format!(
            "it cannot run by itself, so name what runs it: -c {}",
            quoted(&command)
        )
    };
    let interpret = |interpreter: &str| run_as(format!("{interpreter} {}", word(file)));
    let path = Path::new(file);
    Some(match path.extension()?.to_str()? {
        "c" => compile("gcc -O2"),
        "cpp" | "cc" | "cxx" => compile("g++ -O2"),
        "rs" => compile("rustc -O"),
        "java" => interpret("java"),
        "jar" => interpret("java -jar"),
        "class" => {
            let class = path.file_stem()?.to_str()?;
            run_as(match path.parent()?.to_str()? {
                "" | "." => format!("java {class}"),
                folder => format!("java -cp {} {class}", word(folder)),
            })
        }
        "js" => interpret("node"),
        "py" if cfg!(windows) => interpret("py"),
        "py" => interpret("python3"),
        _ => return None,
    })
}

/// A word as a shell takes it. Double quotes where they are enough, since sh, PowerShell and cmd
/// all take those.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "./_-".contains(c);
    let has_escape = word.contains("\\\\") || word.ends_with('\\');
    if word.chars().all(is_plain) {
        word.into()
    } else if has_escape || word.contains(['"', '$', '`', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}
