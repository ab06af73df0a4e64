//! Unpacks gzip as the `gzip` program does: files that were joined give one text, and padding is ignored.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

pub(super) struct Gunzip<R> {
    /// The decoder of the present file, or `None` after the last.
    decoder: Option<GzDecoder<BufReader<R>>>,
}

impl<R: Read> Gunzip<R> {
    pub(super) fn new(source: R) -> Self {
        Self { decoder: Some(GzDecoder::new(BufReader::new(source))) }
    }
}

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let length = decoder.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let has_more = skip_padding(decoder.get_mut())?;
            self.decoder = match self.decoder.take() {
                Some(finished) if has_more => Some(GzDecoder::new(finished.into_inner())),
                _ => None,
            };
        }
        Ok(0)
    }
}

/// Skips the zeros with which `tar` and some transfers fill the last block. Returns whether anything follows them.
fn skip_padding(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(!bytes.is_empty());
        }
        source.consume(zeros);
    }
}
