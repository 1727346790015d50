# Magazines, by caliber and size as the book weighs them. An empty one costs $1 for three rounds
# of capacity, and is as rare as its ammunition. Belts, and the drums and clips that rounds are
# sold in, cost nothing more than their rounds. An unconfirmed `loaded_weight` is one that the book
# lacks, scaled from another of the caliber.

magazine_4_7_cls_x50: {name: 4.7mm Cls 50-round magazine, aliases: [50-round 4.7mm Cls magazine, G11 magazine], size: 50, kind: box, ammunition: [ammo_4_7_cls], price: 50/3, loaded_weight: 1, west: S, east: R}
magazine_5_45_b_x15: {name: 5.45mm B 15-round magazine, aliases: [15-round 5.45mm B magazine], size: 15, kind: box, ammunition: [ammo_5_45_b], price: 5, loaded_weight: 0.25, west: C, east: V, unconfirmed: [loaded_weight]}
magazine_5_45_b_x30: {name: 5.45mm B 30-round magazine, aliases: [30-round 5.45mm B magazine, AK-74 magazine], size: 30, kind: box, ammunition: [ammo_5_45_b], price: 10, loaded_weight: 0.5, west: C, east: V}
magazine_5_45_b_x40: {name: 5.45mm B 40-round magazine, aliases: [40-round 5.45mm B magazine], size: 40, kind: box, ammunition: [ammo_5_45_b], price: 40/3, loaded_weight: 0.6, west: C, east: V}
magazine_5_56_n_x20: {name: 5.56mm N 20-round magazine, aliases: [20-round 5.56mm N magazine], size: 20, kind: box, ammunition: [ammo_5_56_n], price: 20/3, loaded_weight: 0.35, west: V, east: C, unconfirmed: [loaded_weight]}
magazine_5_56_n_x25: {name: 5.56mm N 25-round magazine, aliases: [25-round 5.56mm N magazine], size: 25, kind: box, ammunition: [ammo_5_56_n], price: 25/3, loaded_weight: 0.4, west: V, east: C, unconfirmed: [loaded_weight]}
magazine_5_56_n_x30: {name: 5.56mm N 30-round magazine, aliases: [30-round 5.56mm N magazine, M16 magazine], size: 30, kind: box, ammunition: [ammo_5_56_n], price: 10, loaded_weight: 0.5, west: V, east: C}
belt_5_56_n_x200: {name: 5.56mm N 200-round belt, aliases: [200-round 5.56mm N belt], size: 200, kind: belt, ammunition: [ammo_5_56_n], price: 0, loaded_weight: 2, west: V, east: C}
drum_5_56_n_x1000: {name: 5.56mm N 1000-round drum, aliases: [1000-round 5.56mm N drum], size: 1000, kind: drum, ammunition: [ammo_5_56_n], price: 200, loaded_weight: 15, west: V, east: C}
magazine_22_lr_x7: {name: ".22 LR 7-round magazine", aliases: [7-round .22 LR magazine], size: 7, kind: box, ammunition: [ammo_22_lr], price: 7/3, loaded_weight: 0.1, west: C, east: S}
belt_7_5_mas_x50: {name: 7.5mm MAS 50-round belt, aliases: [50-round 7.5mm MAS belt], size: 50, kind: belt, ammunition: [ammo_7_5_mas], price: 0, loaded_weight: 2, west: R, east: R}
magazine_7_62_t_x8: {name: 7.62mm T 8-round magazine, aliases: [8-round 7.62mm T magazine], size: 8, kind: box, ammunition: [ammo_7_62_t], price: 8/3, loaded_weight: 0.2, west: R, east: S}
magazine_7_62_t_x32: {name: 7.62mm T 32-round magazine, aliases: [32-round 7.62mm T magazine], size: 32, kind: box, ammunition: [ammo_7_62_t], price: 32/3, loaded_weight: 0.6, west: R, east: S}
magazine_7_62_t_x35: {name: 7.62mm T 35-round magazine, aliases: [35-round 7.62mm T magazine], size: 35, kind: box, ammunition: [ammo_7_62_t], price: 35/3, loaded_weight: 0.65, west: R, east: S, unconfirmed: [loaded_weight]}
drum_7_62_t_x71: {name: 7.62mm T 71-round drum, aliases: [71-round 7.62mm T drum], size: 71, kind: drum, ammunition: [ammo_7_62_t], price: 71/3, loaded_weight: 1.3, west: R, east: S, unconfirmed: [loaded_weight]}
magazine_7_62_s_x30: {name: 7.62mm S 30-round magazine, aliases: [30-round 7.62mm S magazine, AKM magazine], size: 30, kind: box, ammunition: [ammo_7_62_s], price: 10, loaded_weight: 1, west: S, east: C}
magazine_7_62_s_x40: {name: 7.62mm S 40-round magazine, aliases: [40-round 7.62mm S magazine], size: 40, kind: box, ammunition: [ammo_7_62_s], price: 40/3, loaded_weight: 1.3, west: S, east: C, unconfirmed: [loaded_weight]}
magazine_7_62_s_x75: {name: 7.62mm S 75-round magazine, aliases: [75-round 7.62mm S magazine], size: 75, kind: box, ammunition: [ammo_7_62_s], price: 25, loaded_weight: 2.5, west: S, east: C, unconfirmed: [loaded_weight]}
magazine_7_62_n_x10: {name: 7.62mm N 10-round magazine, aliases: [10-round 7.62mm N magazine], size: 10, kind: box, ammunition: [ammo_7_62_n], price: 10/3, loaded_weight: 0.4, west: C, east: S, unconfirmed: [loaded_weight]}
magazine_7_62_n_x20: {name: 7.62mm N 20-round magazine, aliases: [20-round 7.62mm N magazine], size: 20, kind: box, ammunition: [ammo_7_62_n], price: 20/3, loaded_weight: 0.75, west: C, east: S}
belt_7_62_n_x50: {name: 7.62mm N 50-round belt, aliases: [50-round 7.62mm N belt], size: 50, kind: belt, ammunition: [ammo_7_62_n], price: 0, loaded_weight: 1.5, west: C, east: S}
belt_7_62_n_x100: {name: 7.62mm N 100-round belt, aliases: [100-round 7.62mm N belt], size: 100, kind: belt, ammunition: [ammo_7_62_n], price: 0, loaded_weight: 3, west: C, east: S}
magazine_7_62_l_x10: {name: 7.62mm L 10-round magazine, aliases: [10-round 7.62mm L magazine], size: 10, kind: box, ammunition: [ammo_7_62_l], price: 10/3, loaded_weight: 0.3, west: S, east: C}
belt_7_62_l_x50: {name: 7.62mm L 50-round belt, aliases: [50-round 7.62mm L belt], size: 50, kind: belt, ammunition: [ammo_7_62_l], price: 0, loaded_weight: 1.5, west: S, east: C, unconfirmed: [loaded_weight]}
belt_7_62_l_x100: {name: 7.62mm L 100-round belt, aliases: [100-round 7.62mm L belt], size: 100, kind: belt, ammunition: [ammo_7_62_l], price: 0, loaded_weight: 3, west: S, east: C}
magazine_32_acp_x10: {name: ".32 ACP 10-round magazine", aliases: [10-round .32 ACP magazine], size: 10, kind: box, ammunition: [ammo_32_acp], price: 10/3, loaded_weight: 0.1, west: S, east: S}
magazine_32_acp_x20: {name: ".32 ACP 20-round magazine", aliases: [20-round .32 ACP magazine], size: 20, kind: box, ammunition: [ammo_32_acp], price: 20/3, loaded_weight: 0.2, west: S, east: S}
magazine_380_acp_x7: {name: ".380 ACP 7-round magazine", aliases: [7-round .380 ACP magazine], size: 7, kind: box, ammunition: [ammo_380_acp], price: 7/3, loaded_weight: 0.1, west: C, east: S}
magazine_9_m_x6: {name: 9mm M 6-round magazine, aliases: [6-round 9mm M magazine], size: 6, kind: box, ammunition: [ammo_9_m], price: 2, loaded_weight: 0.1, west: S, east: C, unconfirmed: [loaded_weight]}
magazine_9_m_x8: {name: 9mm M 8-round magazine, aliases: [8-round 9mm M magazine], size: 8, kind: box, ammunition: [ammo_9_m], price: 8/3, loaded_weight: 0.1, west: S, east: C}
magazine_9_p_x8: {name: 9mm P 8-round magazine, aliases: [8-round 9mm P magazine], size: 8, kind: box, ammunition: [ammo_9_p], price: 8/3, loaded_weight: 0.1, west: V, east: C}
magazine_9_p_x13: {name: 9mm P 13-round magazine, aliases: [13-round 9mm P magazine], size: 13, kind: box, ammunition: [ammo_9_p], price: 13/3, loaded_weight: 0.2, west: V, east: C}
magazine_9_p_x15: {name: 9mm P 15-round magazine, aliases: [15-round 9mm P magazine, M9 magazine], size: 15, kind: box, ammunition: [ammo_9_p], price: 5, loaded_weight: 0.2, west: V, east: C}
magazine_9_p_x25: {name: 9mm P 25-round magazine, aliases: [25-round 9mm P magazine], size: 25, kind: box, ammunition: [ammo_9_p], price: 25/3, loaded_weight: 0.3, west: V, east: C}
magazine_9_p_x30: {name: 9mm P 30-round magazine, aliases: [30-round 9mm P magazine], size: 30, kind: box, ammunition: [ammo_9_p], price: 10, loaded_weight: 0.3, west: V, east: C}
magazine_9_p_x32: {name: 9mm P 32-round magazine, aliases: [32-round 9mm P magazine], size: 32, kind: box, ammunition: [ammo_9_p], price: 32/3, loaded_weight: 0.4, west: V, east: C}
magazine_9_p_x34: {name: 9mm P 34-round magazine, aliases: [34-round 9mm P magazine], size: 34, kind: box, ammunition: [ammo_9_p], price: 34/3, loaded_weight: 0.4, west: V, east: C}
magazine_9_p_x40: {name: 9mm P 40-round magazine, aliases: [40-round 9mm P magazine], size: 40, kind: box, ammunition: [ammo_9_p], price: 40/3, loaded_weight: 0.5, west: V, east: C, unconfirmed: [loaded_weight]}
magazine_10_x6: {name: 10mm 6-round magazine, aliases: [6-round 10mm magazine], size: 6, kind: box, ammunition: [ammo_10], price: 2, loaded_weight: 0.1, west: R, east: "-", unconfirmed: [loaded_weight]}
# The book has .03 kg, which is less than the rounds alone.
magazine_45_acp_x7: {name: ".45 ACP 7-round magazine", aliases: [7-round .45 ACP magazine], size: 7, kind: box, ammunition: [ammo_45_acp], price: 7/3, loaded_weight: 0.3, west: S, east: R, unconfirmed: [loaded_weight]}
magazine_45_acp_x30: {name: ".45 ACP 30-round magazine", aliases: [30-round .45 ACP magazine], size: 30, kind: box, ammunition: [ammo_45_acp], price: 10, loaded_weight: 1.3, west: S, east: R, unconfirmed: [loaded_weight]}
belt_12_7_b_x50: {name: 12.7mm B 50-round belt, aliases: [50-round 12.7mm B belt], size: 50, kind: belt, ammunition: [ammo_12_7_b], price: 0, loaded_weight: 11, west: S, east: C}
belt_50_bmg_x105: {name: ".50 BMG 105-round belt", aliases: [105-round .50 BMG belt], size: 105, kind: belt, ammunition: [ammo_50_bmg, ammo_50_slap], price: 0, loaded_weight: 13, west: C, east: S}
belt_14_5_b_x100: {name: 14.5mm B 100-round belt, aliases: [100-round 14.5mm B belt], size: 100, kind: belt, ammunition: [ammo_14_5_b], price: 0, loaded_weight: 25, west: S, east: C}
magazine_12_gauge_x10: {name: 12 Gauge 10-round magazine, aliases: [10-round 12 Gauge magazine], size: 10, kind: box, ammunition: [ammo_12_gauge], price: 10/3, loaded_weight: 1, west: C, east: C}
drum_grenade_30mm_x29: {name: 30mm Grenade 29-round drum, aliases: [29-round 30mm Grenade drum], size: 29, kind: drum, ammunition: [grenade_30mm_he], price: 0, loaded_weight: 10, west: R, east: C}
belt_grenade_40mm_x50: {name: 40mm Grenade 50-round belt, aliases: [50-round 40mm Grenade belt], size: 50, kind: belt, ammunition: [grenade_40mm_hvhe, grenade_40mm_hvhedp], price: 0, loaded_weight: 20, west: S, east: R}
clip_mortar_82mm_x5: {name: 82mm Mortar 5-round clip, aliases: [5-round 82mm Mortar clip], size: 5, kind: clip, ammunition: [mortar_82mm_he, mortar_82mm_hedp], price: 0, loaded_weight: 50, west: S, east: C}
