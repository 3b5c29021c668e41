#include "tui/terminal/clipboard.hpp"

#include <resolv.h>  // For base64.

#include <vector>

#include "millstack/support/text.hpp"

namespace millstack::tui {

std::string clipboard_sequence(std::string_view text) {
    const std::vector<unsigned char> bytes(text.begin(), text.end());
    std::string encoded(bytes.size() / 3 * 4 + 5, '\0');
    encoded.resize(b64_ntop(bytes.data(), bytes.size(), encoded.data(), encoded.size()));
    return fmt::format("\x1b]52;c;{}\a", encoded);
}

}  // namespace millstack::tui
