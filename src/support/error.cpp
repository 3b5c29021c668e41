#include "millstack/support/error.hpp"

#include <fmt/core.h>

#include <utility>

namespace millstack {

Error::Error(std::string cause) : Error({}, std::move(cause)) {}

Error::Error(Location location, std::string cause)
    : location_(std::move(location)), cause_(std::move(cause)) {
    compose_message();
}

Error::Error(const Error& other) = default;
Error::Error(Error&& other) noexcept = default;
Error& Error::operator=(const Error& other) = default;
Error& Error::operator=(Error&& other) noexcept = default;
Error::~Error() = default;

Error& Error::add_context(std::string_view context) {
    if (context.empty()) return *this;
    context_ = context_.empty() ? std::string(context) : fmt::format("{}: {}", context, context_);
    compose_message();
    return *this;
}

void Error::compose_message() {
    message_.clear();
    if (!context_.empty()) message_ += context_ + ": ";
    if (location_.line > 0) message_ += fmt::format("line {}: ", location_.line);
    if (!location_.excerpt.empty()) message_ += location_.excerpt + ": ";
    message_ += cause_;
}

}  // namespace millstack
