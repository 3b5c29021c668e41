#pragma once

#include <exception>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace millstack {

/// A failure that is not a bug: bad input, a refused action, a missing file, a full disk. Its message is
/// meant for the user. It is thrown where the work can't go on, and returned in an Expected where failure is
/// routine.
class Error : public std::exception {
public:
    /// Where in the input the error is.
    struct Location {
        int line = 0;         ///< Counted from 1. It is 0 if there is none.
        std::string excerpt;  ///< Safe to print.
    };

    /// `cause` is a clause, such as "a4 is occupied".
    explicit Error(std::string cause);
    Error(Location location, std::string cause);

    // These are defined in error.cpp. Inlined into every use of an Expected, they would slow the build.
    Error(const Error& other);
    Error(Error&& other) noexcept;
    Error& operator=(const Error& other);
    Error& operator=(Error&& other) noexcept;
    ~Error() override;

    /// "CONTEXT: line 3: EXCERPT: CAUSE", without the parts that are empty.
    const char* what() const noexcept override { return message_.c_str(); }

    const std::string& context() const { return context_; }
    const Location& location() const { return location_; }
    const std::string& cause() const { return cause_; }

    /// Puts `context`, such as a file's name, in front of any earlier context. To keep the error's type,
    /// catch it by reference, call this, and rethrow with `throw;`.
    Error& add_context(std::string_view context);

private:
    void compose_message();

    std::string context_;
    Location location_;
    std::string cause_;
    std::string message_;
};

/// A value, or the reason why there is none. It converts to true on success.
template <class Value = void>
using Expected = tl::expected<Value, Error>;

/// A failed Expected of any type.
inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(std::string cause) {
    return fail(Error(std::move(cause)));
}

/// Throws the error of a failed result, for a caller that can't go on without it.
template <class Value>
void require_success(const Expected<Value>& result) {
    if (!result) throw Error(result.error());
}

}  // namespace millstack
