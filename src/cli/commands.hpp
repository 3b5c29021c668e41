#pragma once

#include "cli/request.hpp"

/// One function for each subcommand. A failure throws Error.
namespace millstack::cli {

void menu(const Request& request);
void play(const Request& request);
void host(const Request& request);
void join_host(const Request& request);
void replay(const Request& request);
void review(const Request& request);
void study(const Request& request);
void analyze(const Request& request);
void count_moves(const Request& request);
void solve(const Request& request);
void match(const Request& request);
void check_programs(const Request& request);
void export_picture(const Request& request);
void bench(const Request& request);

/// Shows the game that `setup` describes on the study board, after a list if its file holds several.
void open_study_board(const Request& request, const Setup& setup, tui::StudyOptions options);

/// Whether to use the full screen. If it is wanted but the terminal can't show it, says so in one line.
bool use_full_screen(const Request& request);

}  // namespace millstack::cli
