# Headline quotes: real headlines from Wikinews, word for word (see CREDITS.md). The `swaps` for `word` are ours.
# Give each a swap that is duller than the truth, or believing the ordinary word would win every time.

- id: news-twine
  headline: World's Largest Ball of Twine Turns 50
  word: Twine
  swaps: [Foil, Wool, Lint]
  art: yarn
  publisher: Wikinews
  date: 2004-11-29
  source: https://en.wikinews.org/wiki/World's_Largest_Ball_of_Twine_Turns_50

- id: news-lorry
  headline: Lorry drops thirteen tonnes of fish in British town
  word: fish
  swaps: [custard, gravel, marbles]
  art: truck
  publisher: Wikinews
  date: 2005-03-29
  source: https://en.wikinews.org/wiki/Lorry_drops_thirteen_tonnes_of_fish_in_British_town

- id: news-lego
  headline: Giant Lego man found in sea
  word: sea
  swaps: [desert, warehouse, glacier]
  art: big-wave
  publisher: Wikinews
  date: 2007-08-08
  source: https://en.wikinews.org/wiki/Giant_Lego_man_found_in_sea

- id: news-motorists
  headline: British motorists showered with cash on motorway
  word: cash
  swaps: [glitter, popcorn, sand]
  art: banknote
  publisher: Wikinews
  date: 2005-06-17
  source: https://en.wikinews.org/wiki/British_motorists_showered_with_cash_on_motorway

- id: news-cork
  headline: Wine cork prevents fuel leak on train
  word: train
  swaps: [bus, airliner, submarine]
  art: steam-locomotive
  publisher: Wikinews
  date: 2005-08-27
  source: https://en.wikinews.org/wiki/Wine_cork_prevents_fuel_leak_on_train

- id: news-bunny
  headline: Artists erect giant bunny on Italian mountainside
  word: bunny
  swaps: [teapot, tent, sock]
  art: rabbit
  publisher: Wikinews
  date: 2005-09-19
  source: https://en.wikinews.org/wiki/Artists_erect_giant_bunny_on_Italian_mountainside

- id: news-fossil
  headline: Students find fossilised giant penguin
  word: penguin
  swaps: [hamster, earwig, fern]
  art: fossil
  publisher: Wikinews
  date: 2006-02-19
  source: https://en.wikinews.org/wiki/Students_find_fossilised_giant_penguin

- id: news-pelicans
  headline: Pelicans held on suspicion of being drunk
  word: Pelicans
  swaps: [Swans, Students, Otters]
  art: eating-pelican
  publisher: Wikinews
  date: 2006-06-25
  source: https://en.wikinews.org/wiki/Pelicans_held_on_suspicion_of_being_drunk

- id: news-crash
  headline: Car crash enrages bees
  word: bees
  swaps: [neighbours, geese, llamas]
  art: beehive
  publisher: Wikinews
  date: 2006-08-04
  source: https://en.wikinews.org/wiki/Car_crash_enrages_bees

- id: news-cheese
  headline: Study of soft cheese wins oddest book title award
  word: cheese
  swaps: [hats, soil, landings]
  art: open-book
  publisher: Wikinews
  date: 2009-03-27
  source: https://en.wikinews.org/wiki/Study_of_soft_cheese_wins_oddest_book_title_award

- id: news-luggage
  headline: 68 pieces of luggage found behind Texas pet store
  word: luggage
  swaps: [armor, timber, taxidermy]
  art: suitcase
  publisher: Wikinews
  date: 2006-12-27
  source: https://en.wikinews.org/wiki/68_pieces_of_luggage_found_behind_Texas_pet_store

- id: news-caterpillars
  headline: Caterpillars force temporary closure of Wisconsin state park
  word: Caterpillars
  swaps: [Raccoons, Bullfrogs, Potholes]
  art: caterpillar
  publisher: Wikinews
  date: 2007-06-19
  source: https://en.wikinews.org/wiki/Caterpillars_force_temporary_closure_of_Wisconsin_state_park

- id: news-gum
  headline: Scottish archaeology student discovers 5,000 year old chewing gum in Finland
  word: Finland
  swaps: [Peru, Scotland, Egypt]
  art: trowel
  publisher: Wikinews
  date: 2007-08-23
  source: https://en.wikinews.org/wiki/Scottish_archaeology_student_discovers_5,000_year_old_chewing_gum_in_Finland

- id: news-squirrel
  headline: Squirrel banned from Finnish supermarket
  word: Squirrel
  swaps: [Teenager, Reindeer, Hedgehog]
  art: squirrel
  publisher: Wikinews
  date: 2007-08-24
  source: https://en.wikinews.org/wiki/Squirrel_banned_from_Finnish_supermarket

- id: news-atm
  headline: New Zealand ATM gives out double the money
  word: double
  swaps: [triple, half, quadruple]
  art: coins
  publisher: Wikinews
  date: 2007-08-25
  source: https://en.wikinews.org/wiki/New_Zealand_ATM_gives_out_double_the_money

- id: news-toads
  headline: Toads cause traffic jam on British Columbia highway
  word: Toads
  swaps: [Crabs, Repairs, Ducklings]
  art: frog
  publisher: Wikinews
  date: 2007-09-03
  source: https://en.wikinews.org/wiki/Toads_cause_traffic_jam_on_British_Columbia_highway

- id: news-parrot
  headline: Pet parrot saves owners' lives
  word: parrot
  swaps: [ferret, tortoise, dog]
  art: parrot-head
  publisher: Wikinews
  date: 2007-10-23
  source: https://en.wikinews.org/wiki/Pet_parrot_saves_owners'_lives

- id: news-song
  headline: NASA to beam Beatles song into deep space
  word: Beatles
  swaps: [ABBA, Elvis, Queen]
  art: radar-dish
  publisher: Wikinews
  date: 2008-02-02
  source: https://en.wikinews.org/wiki/NASA_to_beam_Beatles_song_into_deep_space

- id: news-smurf
  headline: British university falls short of Smurf gathering world record
  word: Smurf
  swaps: [Dalek, pirate, Womble]
  art: phrygian-cap
  publisher: Wikinews
  date: 2008-03-04
  source: https://en.wikinews.org/wiki/British_university_falls_short_of_Smurf_gathering_world_record

- id: news-ketchup
  headline: Norfolk youths banned from buying eggs and ketchup
  word: ketchup
  swaps: [milk, custard, treacle]
  art: ketchup
  publisher: Wikinews
  date: 2008-04-09
  source: https://en.wikinews.org/wiki/Norfolk_youths_banned_from_buying_eggs_and_ketchup

- id: news-trial
  headline: Million-dollar trial aborted on account of sudoku
  word: sudoku
  swaps: [hiccups, illness, bingo]
  art: gavel
  publisher: Wikinews
  date: 2008-06-11
  source: https://en.wikinews.org/wiki/Million-dollar_trial_aborted_on_account_of_sudoku

- id: news-truck
  headline: Truck carrying 12 million bees overturns in New Brunswick
  word: bees
  swaps: [crickets, buttons, bottles]
  art: bee
  publisher: Wikinews
  date: 2008-07-01
  source: https://en.wikinews.org/wiki/Truck_carrying_12_million_bees_overturns_in_New_Brunswick

- id: news-sentence
  headline: Rap music fan sentenced to Beethoven, pays fine instead
  word: Beethoven
  swaps: [Wagner, gardening, Shakespeare]
  art: grand-piano
  publisher: Wikinews
  date: 2008-10-09
  source: https://en.wikinews.org/wiki/Rap_music_fan_sentenced_to_Beethoven,_pays_fine_instead

- id: news-cattle
  headline: Dairy cattle with names produce more milk, according to new study
  word: names
  swaps: [mirrors, hats, numbers]
  art: cow
  publisher: Wikinews
  date: 2009-01-29
  source: https://en.wikinews.org/wiki/Dairy_cattle_with_names_produce_more_milk,_according_to_new_study

- id: news-pink
  headline: Pink elephant spotted in Botswana
  word: elephant
  swaps: [zebra, beetle, ostrich]
  art: elephant
  publisher: Wikinews
  date: 2009-03-20
  source: https://en.wikinews.org/wiki/Pink_elephant_spotted_in_Botswana

- id: news-skating
  headline: Roller skating babies become YouTube sensation
  word: babies
  swaps: [nuns, pigs, teenagers]
  art: roller-skate
  publisher: Wikinews
  date: 2009-07-11
  source: https://en.wikinews.org/wiki/Roller_skating_babies_become_YouTube_sensation

- id: news-auction
  headline: Sheep sells for £231,000 at auction
  word: Sheep
  swaps: [Table, Goose, Teaspoon]
  art: sheep
  publisher: Wikinews
  date: 2009-08-28
  source: https://en.wikinews.org/wiki/Sheep_sells_for_%c2%a3231,000_at_auction

- id: news-minibus
  headline: Stolen minibus recovered 35 years after theft
  word: minibus
  swaps: [tuba, trailer, canoe]
  art: surfer-van
  publisher: Wikinews
  date: 2009-11-06
  source: https://en.wikinews.org/wiki/Stolen_minibus_recovered_35_years_after_theft

- id: news-christmas
  headline: Woman returns home with Christmas turkey, a month after setting out
  word: turkey
  swaps: [tree, cards, pudding]
  art: roast-chicken
  publisher: Wikinews
  date: 2010-01-19
  source: https://en.wikinews.org/wiki/Woman_returns_home_with_Christmas_turkey,_a_month_after_setting_out

- id: news-camera
  headline: Man buys his stolen camera on eBay
  word: camera
  swaps: [bagpipes, wig, jacket]
  art: photo-camera
  publisher: Wikinews
  date: 2005-12-29
  source: https://en.wikinews.org/wiki/Man_buys_his_stolen_camera_on_eBay
