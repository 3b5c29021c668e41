#pragma once

#include <functional>
#include <streambuf>

namespace millstack::plain {

/// Passes input through, and calls a hook first whenever reading may block. The hook may throw.
class WatchedInput final : public std::streambuf {
public:
    explicit WatchedInput(std::streambuf& source) : source_(source) {}

    void before_blocking(std::function<void()> hook) { hook_ = std::move(hook); }

private:
    std::streamsize showmanyc() override { return ended_ ? -1 : source_.in_avail(); }

    int_type underflow() override {
        // A terminal reports Ctrl-D once, and would then wait for more.
        if (ended_) return traits_type::eof();
        if (hook_ && source_.in_avail() <= 0) hook_();
        const int_type next = source_.sgetc();
        ended_ = next == traits_type::eof();
        return next;
    }

    int_type uflow() override {
        return underflow() == traits_type::eof() ? traits_type::eof() : source_.sbumpc();
    }

    std::streambuf& source_;
    std::function<void()> hook_;
    bool ended_ = false;
};

}  // namespace millstack::plain
