//! Starts the server of the live board, and talks to it as its page does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};

use serde_json::Value;

/// It is killed when it is dropped, with no chance to tidy up.
pub struct Board {
    server: Child,
    /// Such as `127.0.0.1:4000`.
    pub host: String,
    pub secret: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Board {
    /// `folder` is the one that it starts in, and it also holds the progress of practice.
    pub fn open(folder: &Path, args: &[&str]) -> Self {
        let mut command = super::program();
        command
            .args(["open", "--no-browser"])
            .args(args)
            .current_dir(folder)
            .env("BGTOOL_DATA", folder.join("data"));
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let parts: Vec<&str> = address.split('/').collect();
        Self { server, host: parts[2].into(), secret: parts[3].into() }
    }

    /// `head` is the first line of the request and its headers, each ended by a line break.
    pub fn send(&self, head: &str, body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head =
            format!("{head}Content-Length: {}\nConnection: close\n\n", body.len()).replace('\n', "\r\n");
        // The server may answer, and close, before it has read all of a body that is too large.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response);
        let response = String::from_utf8(response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        Reply { status: head.split(' ').nth(1).unwrap().parse().unwrap(), body: body.into() }
    }

    /// The head of a request that the page would send to this address.
    pub fn head(&self, name: &str) -> String {
        let Self { host, secret, .. } = self;
        format!(
            "POST /{secret}/api/{name} HTTP/1.1\nHost: {host}\nOrigin: http://{host}\nContent-Type: application/json\n"
        )
    }

    pub fn post(&self, name: &str, request: &Value) -> Reply {
        self.send(&self.head(name), request.to_string().as_bytes())
    }

    /// The answer to a request that must succeed.
    pub fn ask(&self, name: &str, request: &Value) -> Value {
        let reply = self.post(name, request);
        assert_eq!(reply.status, 200, "{name} {request}: {}", reply.body);
        serde_json::from_str(&reply.body).unwrap()
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
