//! `satura lsp`: a language server for `.rules` files.

mod completion;
mod diagnostics;
mod lookup;
mod protocol;
mod view;
mod workspace;

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Exit,
    Notification as _, PublishDiagnostics,
};
use lsp_types::request::{
    Completion, Formatting, GotoDefinition, HoverRequest, Request as _, Shutdown,
};
use lsp_types::{
    CompletionOptions, Hover, HoverContents, Location, MarkupKind, OneOf, PublishDiagnosticsParams,
    ServerCapabilities, TextDocumentContentChangeEvent, TextDocumentSyncKind,
    TextDocumentSyncOptions, TextEdit, Uri,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::protocol::Text;
use self::view::View;
use self::workspace::Workspace;
use crate::cli::failure::Failure;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

pub fn run() -> Result<(), Failure> {
    let (connection, threads) = Connection::stdio();
    let served = serve(&connection);
    drop(connection);
    // After a failure, the thread that reads may wait for ever.
    let ended = served.and_then(|()| Ok(threads.join()?));
    ended.map_err(|error| Failure::Diagnostics(format!("error: satura lsp: {error}\n")))
}

struct Server {
    workspace: Workspace,
    hover_markup: MarkupKind,
    completion_markup: MarkupKind,
}

fn serve(connection: &Connection) -> Outcome<()> {
    let client = connection.initialize(json!(capabilities()))?;
    let mut server = Server {
        workspace: Workspace::default(),
        hover_markup: preferred_markup(&client, "hover/contentFormat"),
        completion_markup: preferred_markup(
            &client,
            "completion/completionItem/documentationFormat",
        ),
    };
    let mut is_shut_down = false;
    for message in &connection.receiver {
        match message {
            Message::Request(request) => {
                let answer = match &*request.method {
                    _ if is_shut_down => {
                        Err((ErrorCode::InvalidRequest, "the server is shut down".into()))
                    }
                    Shutdown::METHOD => {
                        is_shut_down = true;
                        Ok(Value::Null)
                    }
                    _ => server.answer(&request),
                };
                let response = match answer {
                    Ok(result) => Response::new_ok(request.id, result),
                    Err((code, message)) => Response::new_err(request.id, code as i32, message),
                };
                connection.sender.send(response.into())?;
            }
            Message::Notification(notice) if notice.method == Exit::METHOD => break,
            Message::Notification(notice) if !is_shut_down => {
                for published in server.take_notice(&notice).unwrap_or_default() {
                    let notice = Notification::new(PublishDiagnostics::METHOD.into(), published);
                    connection.sender.send(notice.into())?;
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
    }
    match is_shut_down {
        true => Ok(()),
        false => Err("the editor left without a request to shut down".into()),
    }
}

fn capabilities() -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(true.into()),
        ..Default::default()
    };
    ServerCapabilities {
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(["(", "{", "$", ".", ":"].map(String::from).into()),
            ..Default::default()
        }),
        document_formatting_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}

/// The first format that the client lists for a feature. Every client takes plain text.
fn preferred_markup(client: &Value, feature: &str) -> MarkupKind {
    let first = field(client, &format!("/capabilities/textDocument/{feature}/0"));
    first.unwrap_or(MarkupKind::PlainText)
}

/// The error of a request.
type Refusal = (ErrorCode, String);

/// One parameter, by its JSON pointer. Those that the server does not use may be absent.
fn field<T: DeserializeOwned>(parameters: &Value, pointer: &str) -> Result<T, Refusal> {
    let value = parameters.pointer(pointer).unwrap_or(&Value::Null);
    T::deserialize(value).map_err(|error| (ErrorCode::InvalidParams, format!("{pointer}: {error}")))
}

impl Server {
    /// Returns the diagnostics to publish. One file may import another, so all are checked again.
    fn take_notice(&mut self, notice: &Notification) -> Option<Vec<PublishDiagnosticsParams>> {
        let parameters = &notice.params;
        let uri: Uri = field(parameters, "/textDocument/uri").ok()?;
        let mut published = Vec::new();
        match &*notice.method {
            DidOpenTextDocument::METHOD => {
                let text = field(parameters, "/textDocument/text").ok()?;
                self.workspace.open(uri, text);
            }
            DidChangeTextDocument::METHOD => {
                // The server asks for the whole text each time, so the last change holds it.
                let mut changes: Vec<TextDocumentContentChangeEvent> =
                    field(parameters, "/contentChanges").ok()?;
                self.workspace.open(uri, changes.pop()?.text);
            }
            DidCloseTextDocument::METHOD => {
                self.workspace.close(&uri);
                published.push(PublishDiagnosticsParams::new(uri, Vec::new(), None));
            }
            DidSaveTextDocument::METHOD => {}
            _ => return None,
        }
        published.extend(self.workspace.check());
        Some(published)
    }

    fn answer(&self, request: &Request) -> Result<Value, Refusal> {
        let document = || {
            let uri: Uri = field(&request.params, "/textDocument/uri")?;
            let view = self.workspace.view(&uri);
            view.ok_or_else(|| {
                (
                    ErrorCode::InvalidParams,
                    format!("{} is not open", uri.as_str()),
                )
            })
        };
        let cursor = || {
            let (view, position) = (document()?, field(&request.params, "/position")?);
            Ok((view, Text(view.text()).offset(position)))
        };
        Ok(match &*request.method {
            HoverRequest::METHOD => {
                let (view, offset) = cursor()?;
                json!(hover(view, offset, &self.hover_markup))
            }
            GotoDefinition::METHOD => {
                let (view, offset) = cursor()?;
                let found = definition(&self.workspace, view, offset);
                json!(found.map_err(|error| (ErrorCode::RequestFailed, error.to_string()))?)
            }
            Completion::METHOD => {
                let (view, offset) = cursor()?;
                json!(completion::complete(view, offset, &self.completion_markup))
            }
            Formatting::METHOD => json!(formatting(document()?.text())),
            other => {
                return Err((
                    ErrorCode::MethodNotFound,
                    format!("unknown method `{other}`"),
                ));
            }
        })
    }
}

fn hover(view: &View, offset: usize, markup: &MarkupKind) -> Option<Hover> {
    let cursor = satura_dsl::cursor(view.text(), offset);
    let found = lookup::Index::new(view).find(&cursor)?;
    (!found.signature.is_empty()).then(|| Hover {
        contents: HoverContents::Markup(found.markup(markup)),
        range: Some(Text(view.text()).range(cursor.word)),
    })
}

fn definition(workspace: &Workspace, view: &View, offset: usize) -> Outcome<Option<Location>> {
    let cursor = satura_dsl::cursor(view.text(), offset);
    let Some(found) = lookup::Index::new(view).find(&cursor) else {
        return Ok(None);
    };
    let source = &view.sources[found.file.index()];
    let range = Text(&source.text).range(found.range);
    Ok(Some(Location::new(workspace.uri(source)?, range)))
}

/// A file with a syntax error stays as it is. Its diagnostics say why.
fn formatting(text: &str) -> Vec<TextEdit> {
    let formatted = satura_dsl::format(text).ok();
    let changed = formatted.filter(|formatted| formatted != text);
    Vec::from_iter(changed.map(|new| TextEdit::new(Text(text).range(0..text.len()), new)))
}
