// What our versions of the standard containers share: a row of pointers to
// elements. It never has to move to grow, and a short one is searched
// without a loop, so the analysis keeps track of each element.
#pragma once

#include <initializer_list>
#include <new>
#include <type_traits>

#include <bits/allocator.h>
#include <bits/stl_function.h>
#include <bits/stl_iterator.h>
#include <bits/stl_pair.h>

// The analysis answers these.
extern "C" {
bool __tt_is_constant(long) noexcept;
bool __tt_is_short(long) noexcept;
long __tt_lost_number() noexcept;
// Has no end in either direction.
void **__tt_new_row() noexcept;
}

namespace std {
namespace __tt {

// _Owner only keeps the iterators of different containers apart.
template <class _Tp, class _Owner> struct __iterator {
  typedef random_access_iterator_tag iterator_category;
  typedef typename remove_const<_Tp>::type value_type;
  typedef ptrdiff_t difference_type;
  typedef _Tp *pointer;
  typedef _Tp &reference;

  // An insertion or erasure makes a new row, so an older iterator stays valid.
  void **__slot, **__row, **__end;

  __iterator() = default;
  __iterator(void **__at, void **__in, void **__past)
      : __slot(__at), __row(__in), __end(__past) {}
  template <class _Up,
            class = typename enable_if<is_same<const _Up, _Tp>::value>::type>
  __iterator(const __iterator<_Up, _Owner> &__other)
      : __slot(__other.__slot), __row(__other.__row), __end(__other.__end) {}

  void *__element() const { return __slot == __end ? nullptr : *__slot; }
  _Tp &operator*() const { return *(_Tp *)*__slot; }
  _Tp *operator->() const { return (_Tp *)*__slot; }
  _Tp &operator[](ptrdiff_t __n) const { return *(_Tp *)__slot[__n]; }
  __iterator &operator++() { return ++__slot, *this; }
  __iterator &operator--() { return --__slot, *this; }
  __iterator operator++(int) { return {__slot++, __row, __end}; }
  __iterator operator--(int) { return {__slot--, __row, __end}; }
  __iterator &operator+=(ptrdiff_t __n) { return __slot += __n, *this; }
  __iterator &operator-=(ptrdiff_t __n) { return __slot -= __n, *this; }
  __iterator operator+(ptrdiff_t __n) const {
    return {__slot + __n, __row, __end};
  }
  __iterator operator-(ptrdiff_t __n) const {
    return {__slot - __n, __row, __end};
  }

#define __TT_WITH_ITERATOR(_Result, _Op)                                       \
  template <class _Up>                                                         \
  _Result operator _Op(const __iterator<_Up, _Owner> &__other) const
  __TT_WITH_ITERATOR(bool, !=) {
    if (__tt_is_constant(__row == __other.__row) && __row == __other.__row)
      return __slot != __other.__slot;
    return __element() != __other.__element();
  }
  __TT_WITH_ITERATOR(bool, ==) { return !(*this != __other); }
  __TT_WITH_ITERATOR(ptrdiff_t, -) { return __slot - __other.__slot; }
  __TT_WITH_ITERATOR(bool, <) { return __slot < __other.__slot; }
  __TT_WITH_ITERATOR(bool, <=) { return __slot <= __other.__slot; }
  __TT_WITH_ITERATOR(bool, >) { return __slot > __other.__slot; }
  __TT_WITH_ITERATOR(bool, >=) { return __slot >= __other.__slot; }
};

#define __TT_FOUR_PLACES(_Do, __i)                                             \
  _Do(__i) _Do(__i + 1) _Do(__i + 2) _Do(__i + 3)
#define __TT_EACH_PLACE(_Do)                                                   \
  __TT_FOUR_PLACES(_Do, 0)                                                     \
  __TT_FOUR_PLACES(_Do, 4)                                                     \
  __TT_FOUR_PLACES(_Do, 8) __TT_FOUR_PLACES(_Do, 12)

// The part that doesn't depend on the type of the elements.
struct __pointers {
  void **__row, **__begin;
  long __count;

  void __restart() {
    __row = __begin = __tt_new_row();
    __count = 0;
  }
  void **__end() const { return __begin + __count; }
  bool __is_short() const { return __tt_is_short(__count); }

  // Moves to a new row, in which what was at __from and after starts at __to.
  void __shift(long __from, long __to) {
    const __pointers __old = *this;
    const long __kept = __from < __to ? __from : __to;
    __restart();
    __count = __old.__count + __to - __from;
    if (!__is_short()) {
      __builtin_memcpy(__begin, __old.__begin, __kept * sizeof(void *));
      __builtin_memcpy(__begin + __to, __old.__begin + __from,
                       (__old.__count - __from) * sizeof(void *));
      return;
    }
#define __TT_COPY_PLACE(__i)                                                   \
  if (__i >= __count)                                                          \
    return;                                                                    \
  if (__i < __kept)                                                            \
    __begin[__i] = __old.__begin[__i];                                         \
  else if (__i >= __to)                                                        \
    __begin[__i] = __old.__begin[__i + __from - __to];
    __TT_EACH_PLACE(__TT_COPY_PLACE)
  }

  void __put(long __index, void *__element) {
    if (__tt_is_constant(__index == __count) && __index == __count) {
      __begin[__count++] = __element;
      return;
    }
    __shift(__index, __index + 1);
    __begin[__index] = __element;
  }
};

// _Seen is const where iterators must not change an element.
template <class _Tp, class _Seen, class _Owner>
class __container : protected __pointers {
public:
  typedef _Tp value_type;
  typedef _Tp &reference;
  typedef const _Tp &const_reference;
  typedef _Tp *pointer;
  typedef const _Tp *const_pointer;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  typedef allocator<_Tp> allocator_type;
  typedef __iterator<_Seen, _Owner> iterator;
  typedef __iterator<const _Tp, _Owner> const_iterator;
  typedef std::reverse_iterator<iterator> reverse_iterator;
  typedef std::reverse_iterator<const_iterator> const_reverse_iterator;

  __container() { __restart(); }
  __container(const __container &__other) : __container() { __copy(__other); }
  __container(__container &&__other) noexcept : __pointers(__other) {
    __other.__restart();
  }
  __container &operator=(const __container &__other) {
    __container __copied(__other);
    return swap(__copied), *this;
  }
  __container &operator=(__container &&__other) noexcept {
    return clear(), swap(__other), *this;
  }
  ~__container() { __destroy(0, __count); }

  iterator begin() { return {__begin, __row, __end()}; }
  iterator end() { return {__end(), __row, __end()}; }
  const_iterator begin() const { return {__begin, __row, __end()}; }
  const_iterator end() const { return {__end(), __row, __end()}; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
  reverse_iterator rbegin() { return reverse_iterator(end()); }
  reverse_iterator rend() { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const { return crbegin(); }
  const_reverse_iterator rend() const { return crend(); }
  const_reverse_iterator crbegin() const {
    return const_reverse_iterator(end());
  }
  const_reverse_iterator crend() const {
    return const_reverse_iterator(begin());
  }

  bool empty() const { return __count == 0; }
  size_t size() const { return __count; }
  size_t max_size() const { return 1L << 32; }
  void clear() {
    __destroy(0, __count);
    __restart();
  }
  void swap(__container &__other) noexcept {
    const __pointers __mine = *this;
    (__pointers &)*this = __other;
    (__pointers &)__other = __mine;
  }

  iterator erase(const_iterator __first, const_iterator __last) {
    return __erase(__index_of(__first), __index_of(__last));
  }
  iterator erase(const_iterator __at) {
    const long __index = __index_of(__at);
    return __erase(__index, __index + 1);
  }

protected:
  template <class... _Args> static _Tp *__make(_Args &&...__args) {
    return ::new (::operator new(sizeof(_Tp)))
        _Tp(std::forward<_Args>(__args)...);
  }
  _Tp &__at(long __index) const { return *(_Tp *)__begin[__index]; }
  iterator __place(long __index) const {
    return {__begin + __index, __row, __end()};
  }

  // The size, if no element passes the test.
  template <class _Test> long __first_where(_Test __passes) const {
    if (!__is_short())
      return __tt_lost_number();
#define __TT_TEST_PLACE(__i)                                                   \
  if (__i >= __count || __passes(*(_Tp *)__begin[__i]))                        \
    return __i;
    __TT_EACH_PLACE(__TT_TEST_PLACE)
    return __count;
  }

  long __index_of(const_iterator __at) const {
    if (__tt_is_constant(__at.__row == __row) && __at.__row == __row)
      return __at.__slot - __begin;
    const void *__wanted = __at.__element();
    return __first_where([=](const _Tp &__each) {
      return __builtin_addressof(__each) == __wanted;
    });
  }

  void __destroy(long __first, long __last) {
    if (!is_trivially_destructible<_Tp>::value)
      for (long __i = __first; __i < __last; ++__i)
        __at(__i).~_Tp();
  }

  iterator __erase(long __first, long __last) {
    __destroy(__first, __last);
    __shift(__last, __first);
    return __place(__first);
  }

private:
  void __copy(const __container &__other) {
    for (long __i = 0, __n = __other.__count; __i < __n; ++__i)
      __begin[__count++] = __make(const_cast<const _Tp &>(__other.__at(__i)));
  }
};

template <class _Iterator>
using __if_iterator = typename iterator_traits<_Iterator>::iterator_category;

// A list or a deque.
template <class _Tp, class _Owner>
class __sequence : public __container<_Tp, _Tp, _Owner> {
  typedef __container<_Tp, _Tp, _Owner> _Base;

public:
  using typename _Base::const_iterator;
  using typename _Base::iterator;

  __sequence() {}
  explicit __sequence(size_t __n) { resize(__n); }
  __sequence(size_t __n, const _Tp &__value) { resize(__n, __value); }
  __sequence(initializer_list<_Tp> __values) { assign(__values); }
  template <class _It, class = __if_iterator<_It>>
  __sequence(_It __first, _It __last) {
    assign(__first, __last);
  }

  template <class _It, class = __if_iterator<_It>>
  void assign(_It __first, _It __last) {
    this->clear();
    for (; __first != __last; ++__first)
      emplace_back(*__first);
  }
  void assign(initializer_list<_Tp> __values) {
    assign(__values.begin(), __values.end());
  }
  void assign(size_t __n, const _Tp &__value) {
    this->clear();
    resize(__n, __value);
  }
  void resize(size_t __n) { __resize(__n); }
  void resize(size_t __n, const _Tp &__value) { __resize(__n, __value); }

  _Tp &front() { return *(_Tp *)*this->__begin; }
  _Tp &back() { return *(_Tp *)this->__end()[-1]; }
  const _Tp &front() const { return *(_Tp *)*this->__begin; }
  const _Tp &back() const { return *(_Tp *)this->__end()[-1]; }

  template <class... _Args> _Tp &emplace_back(_Args &&...__args) {
    _Tp *__element = this->__make(std::forward<_Args>(__args)...);
    this->__begin[this->__count++] = __element;
    return *__element;
  }
  template <class... _Args> _Tp &emplace_front(_Args &&...__args) {
    _Tp *__element = this->__make(std::forward<_Args>(__args)...);
    *--this->__begin = __element;
    ++this->__count;
    return *__element;
  }
  template <class... _Args>
  iterator emplace(const_iterator __before, _Args &&...__args) {
    const long __index = this->__index_of(__before);
    this->__put(__index, this->__make(std::forward<_Args>(__args)...));
    return this->__place(__index);
  }
  void push_back(const _Tp &__value) { emplace_back(__value); }
  void push_back(_Tp &&__value) { emplace_back(std::move(__value)); }
  void push_front(const _Tp &__value) { emplace_front(__value); }
  void push_front(_Tp &&__value) { emplace_front(std::move(__value)); }
  iterator insert(const_iterator __before, const _Tp &__value) {
    return emplace(__before, __value);
  }
  iterator insert(const_iterator __before, _Tp &&__value) {
    return emplace(__before, std::move(__value));
  }
  template <class _It, class = __if_iterator<_It>>
  iterator insert(const_iterator __before, _It __first, _It __last) {
    const long __index = this->__index_of(__before);
    for (long __i = __index; __first != __last; ++__first)
      this->__put(__i++, this->__make(*__first));
    return this->__place(__index);
  }
  void pop_back() { ((_Tp *)this->__begin[--this->__count])->~_Tp(); }
  void pop_front() {
    --this->__count;
    ((_Tp *)*this->__begin++)->~_Tp();
  }

private:
  template <class... _Value> void __resize(long __n, const _Value &...__value) {
    for (long __i = this->__count; __i < __n; ++__i)
      this->__begin[__i] = this->__make(__value...);
    this->__destroy(__n, this->__count);
    this->__count = __n;
  }
};

} // namespace __tt
} // namespace std
