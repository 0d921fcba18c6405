// The bytes that an editor sends -> JSON-RPC messages.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_CONNECTION_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_CONNECTION_H

#include "llvm/Support/LSP/Transport.h"

namespace ttidy::tool::lsp {

/// A request, or without an id a notification.
struct Message {
  std::string Method;
  llvm::json::Value Params = nullptr;
  std::optional<llvm::json::Value> Id;
};

/// LLVM's transport only writes here. Its reader waits for a whole message,
/// and ends at one that is invalid.
class Connection {
public:
  explicit Connection(llvm::lsp::JSONTransport &Out) : Out(Out) {}

  /// Takes what standard input holds. False at its end.
  bool readMore();
  /// Nothing until a whole one has come. Invalid messages get their error, and
  /// replies are dropped.
  std::optional<Message> next();

private:
  std::optional<std::string> nextBody();
  std::optional<Message> parse(llvm::StringRef Body);
  std::nullopt_t reject(llvm::lsp::ErrorCode Code, const llvm::Twine &Reason,
                        llvm::json::Value Id = nullptr);

  llvm::lsp::JSONTransport &Out;
  std::string Unread;
};

} // namespace ttidy::tool::lsp

#endif
