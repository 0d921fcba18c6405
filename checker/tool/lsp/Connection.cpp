#include "checker/tool/lsp/Connection.h"
#include "checker/base/Display.h"
#include "checker/base/JSONNesting.h"
#include "checker/tool/lsp/BackgroundTask.h"
#include <unistd.h>

namespace ttidy::tool::lsp {

using namespace llvm;

using llvm::lsp::ErrorCode;

bool Connection::readMore() { return readInto(Unread, STDIN_FILENO); }

std::nullopt_t Connection::reject(ErrorCode Code, const Twine &Reason,
                                  json::Value Id) {
  Out.reply(std::move(Id), make_error<llvm::lsp::LSPError>(Reason.str(), Code));
  return std::nullopt;
}

/// What is left of a message with a wrong length counts as part of the next
/// header, which gets the two sides into step again.
std::optional<std::string> Connection::nextBody() {
  constexpr StringLiteral Field = "Content-Length:";
  constexpr size_t MaxBytes = size_t{1} << 30;
  while (true) {
    const StringRef Text = Unread;
    size_t Start = 0;
    for (StringRef Line = "-"; !Line.empty() && Line != "\r";) {
      const size_t End = Text.find('\n', Start);
      if (End == StringRef::npos)
        return std::nullopt;
      Line = Text.slice(std::exchange(Start, End + 1), End);
    }
    const StringRef Header = Text.take_front(Start);
    const StringRef Digits = Header.substr(Header.rfind_insensitive(Field))
                                 .substr(Field.size())
                                 .split('\n')
                                 .first.trim();
    if (size_t Size = 0; !Digits.getAsInteger(10, Size) && Size <= MaxBytes) {
      if (Text.size() - Start < Size)
        return std::nullopt;
      std::string Body = Unread.substr(Start, Size);
      Unread.erase(0, Start + Size);
      return Body;
    }
    if (!Header.trim().empty())
      reject(ErrorCode::ParseError, "no valid Content-Length");
    Unread.erase(0, Start);
  }
}

std::optional<Message> Connection::parse(StringRef Body) {
  if (nestsTooDeeply(Body))
    return reject(ErrorCode::ParseError, "nested too deeply");
  // Neovim passes on a buffer's invalid bytes, and counts each as a character.
  Expected<json::Value> Parsed = json::parse(validUTF8(Body));
  if (!Parsed)
    return reject(ErrorCode::ParseError, toString(Parsed.takeError()));
  json::Object *Fields = Parsed->getAsObject();
  if (!Fields)
    return reject(ErrorCode::InvalidRequest, "a message must be an object");
  if (!Fields->get("method") && (Fields->get("result") || Fields->get("error")))
    return std::nullopt;
  Message Result;
  if (const json::Value *Id = Fields->get("id")) {
    if (!Id->getAsNumber() && !Id->getAsString())
      return reject(ErrorCode::InvalidRequest,
                    "'id' must be a number or a string");
    Result.Id = *Id;
  }
  const std::optional<StringRef> Method = Fields->getString("method");
  if (!Method || Fields->getString("jsonrpc") != "2.0")
    return reject(ErrorCode::InvalidRequest,
                  "a request needs 'jsonrpc': '2.0' and a method's name",
                  Result.Id.value_or(nullptr));
  Result.Method = *Method;
  if (json::Value *Params = Fields->get("params"))
    Result.Params = std::move(*Params);
  return Result;
}

std::optional<Message> Connection::next() {
  while (const std::optional<std::string> Body = nextBody())
    if (std::optional<Message> Valid = parse(*Body))
      return Valid;
  return std::nullopt;
}

} // namespace ttidy::tool::lsp
