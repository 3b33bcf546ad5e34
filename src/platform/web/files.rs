//! Files from outside the browser, by a picker or a drop, and files that go out as downloads.

use std::cell::RefCell;
use std::path::PathBuf;
use std::time::Duration;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::{database, dom, shell};
use crate::app::Download;
use crate::profile::bundle::MAX_BYTES;
use crate::storage::{StorageError, Trouble, too_large};
use crate::text::{msg, sentence};

/// How long a browser has to begin a download.
const LINK_LIFE: Duration = Duration::from_secs(60);

thread_local! {
    /// The files that came last. They are outside the player's folders, so they are never stored.
    static INBOX: RefCell<Vec<PathBuf>> = RefCell::default();
}

pub fn picker() -> HtmlInputElement {
    dom::element("picker").unchecked_into()
}

async fn read(file: &web_sys::File) -> Result<(PathBuf, Vec<u8>), StorageError> {
    let path = PathBuf::from(file.name().replace('/', "_"));
    if file.size() > MAX_BYTES as f64 {
        return Err(too_large(&path, MAX_BYTES));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok((path, Uint8Array::new(&buffer).to_vec())),
        Err(_) => Err(StorageError::new(&path, Trouble::Read(std::io::Error::other(msg("file-withheld").text())))),
    }
}

pub fn take_in(list: Option<FileList>) {
    let files: Vec<_> = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect();
    database::ask_to_persist();
    shell::with(|shell| {
        if !shell.app.is_busy() {
            for path in INBOX.take() {
                shell.app.profile.store.remove_file(&path).ok();
            }
        }
    });
    spawn_local(async move {
        for file in files {
            let read = read(&file).await;
            shell::with(move |shell| {
                match read.and_then(|(path, bytes)| shell.app.profile.store.write(&path, &bytes).map(|()| path)) {
                    Ok(path) => {
                        shell.app.import(&path);
                        INBOX.with_borrow_mut(|inbox| inbox.push(path));
                    }
                    Err(error) => shell.app.warn(sentence(error)),
                }
            });
        }
    });
}

pub fn hand_out(Download { name, bytes }: Download) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link: HtmlAnchorElement = dom::create("a");
    link.set_href(&url);
    link.set_download(&name);
    link.click();
    spawn_local(async move {
        n0_future::time::sleep(LINK_LIFE).await;
        Url::revoke_object_url(&url).ok();
    });
}
