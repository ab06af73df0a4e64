//! Generates the script's `model.d.ts` from the types that it is sent. `SNAPSHOTS=overwrite` renews the file.

use std::collections::BTreeMap;
use std::path::Path;

use snapbox::data::DataFormat;
use snapbox::{Data, assert_data_eq};
use ts_rs::{Config, TS, TypeVisitor};

use crate::report::html::model::PageData;
use crate::server::model::{Replies, Requests};

const HEADING: &str =
    "// Generated from the Rust types by `SNAPSHOTS=overwrite cargo test --bin bgtool declarations`.\n";

/// The declaration of each type visited and of all that it contains, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_types_of_the_script_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<PageData>();
    declarations.visit::<Requests>();
    declarations.visit::<Replies>();
    let mut text = String::from(HEADING);
    for declaration in declarations.0.values() {
        text += "\n";
        text.extend(declaration.lines().flat_map(|line| [line.trim_end(), "\n"]));
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/bgtool/web/script/model.d.ts");
    assert_data_eq!(text, Data::read_from(&path, Some(DataFormat::Text)).raw());
}
