// Functions with a backward pass, which PyTorch calls with a context of its
// own.
#pragma once

namespace torch {
namespace autograd {

typedef at::Tensor Variable;
typedef std::vector<Variable> variable_list, tensor_list;

struct AutogradContext {
  variable_list __saved;
  void save_for_backward(const variable_list &__kept) {
    for (const Variable &__each : __kept)
      __each.__keep();
  }
  variable_list &get_saved_variables() { return __saved; }
  __TT_REST
};

template <class _Own> struct Function {
  template <class... _Args> static auto apply(_Args &&...__args) {
    return _Own::forward(new AutogradContext(), __args...);
  }
};

} // namespace autograd
} // namespace torch
