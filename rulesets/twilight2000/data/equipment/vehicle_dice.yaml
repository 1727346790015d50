# The Vehicles table: the total of one, two or three D6, and the id in vehicles.yaml that it gives.
# The vehicles are American. The referee may give another army its own equivalents.
1: truck_3_4_ton
2: truck_3_4_ton
3: hmmwv
4: hmmwv
5: hmmwv
6: truck_2_5_ton
7: truck_2_5_ton
8: truck_5_ton
9: tank_truck_5_ton
10: lav_25
11: m113a3
12: m977_hemtt
13: m2a2_bradley
14: m2a2_bradley
15: m1_tank
16: m8_ags
17: m1a1_tank
18: m1a2_tank
